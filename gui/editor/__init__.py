"""The pages on which a project is made and changed: Data, Model, Priors and Targets."""
