"""Edits of a survival model: the choice of a curve, and a floor of general mortality."""
