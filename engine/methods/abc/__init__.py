"""Approximate Bayesian computation: rejection and sequential Monte Carlo."""
