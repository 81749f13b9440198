"""The checks of a sampler's draws: how precise they are, and what their shape says about the model."""
