"""Changes to a project, as plain functions that return a new one. The window calls them."""
