"""Maximum likelihood and posterior modes: the optimisers, their starts, and profile likelihoods."""
