"""Estimates, intervals and tables of a result."""
