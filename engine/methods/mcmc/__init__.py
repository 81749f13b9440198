"""Markov chain Monte Carlo: Metropolis-Hastings and NUTS."""
