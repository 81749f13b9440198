"""The particle filter: the likelihood of stochastic dynamics, estimated without bias, and their states."""
