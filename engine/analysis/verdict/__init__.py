"""The verdict on a run: its findings, their sentences and the next steps that they offer."""
