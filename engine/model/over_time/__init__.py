"""The model over time: its curves, its reproduction numbers, and the rows that follow its data."""
