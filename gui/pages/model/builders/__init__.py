"""The questions that each builder asks."""
