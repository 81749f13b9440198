"""Survival as the data show it, and times rebuilt from a published curve."""
