"""Coordinates in which chains cross the posterior of a random walk quickly."""
