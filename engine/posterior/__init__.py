"""What methods see of a model: the `Posterior` protocol, and the types that it is made of."""
