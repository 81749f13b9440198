"""The manual in docs/, shown and searched inside the app."""
