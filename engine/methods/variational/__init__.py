"""Variational Bayes: a normal that is fitted to the posterior, and then corrected."""
