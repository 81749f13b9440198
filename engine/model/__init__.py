"""A project as something that methods can evaluate: priors, targets and dynamics."""
