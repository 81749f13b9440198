"""Observations and their likelihoods."""
