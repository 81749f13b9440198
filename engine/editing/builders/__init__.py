"""Whole models from the answers to a few questions. Each is an ordinary project, with nothing hidden."""
