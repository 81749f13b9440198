"""Fields and forms that are bound to the project, which several pages share."""
