"""Edits of a project's tables."""
