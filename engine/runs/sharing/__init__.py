"""Exports for other programs, and packed projects for other people."""
