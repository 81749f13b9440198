"""The model of a decision: its strategies, costs and utilities."""
