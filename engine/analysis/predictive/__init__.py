"""The model's predictions over parameter sets, to compare with the data."""
