"""Scenarios from a menu. Each edit leaves the fitted model as it was, until a strategy switches it on."""
