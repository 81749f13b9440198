"""Markov chain Monte Carlo. Begin with nuts.py or metropolis.py; sampling.py runs the chains of either."""
