"""The parameters' priors."""
