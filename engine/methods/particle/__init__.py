"""Particle MCMC, for likelihoods that a particle filter estimates."""
