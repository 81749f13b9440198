"""The Priors page."""
