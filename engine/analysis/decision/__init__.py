"""From parameter sets to a choice between strategies."""
