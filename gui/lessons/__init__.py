"""The lessons: a short text beside the live project."""
