"""What a run found, and whether to trust it."""
