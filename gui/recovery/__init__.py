"""Crash recovery: unsaved work, and runs that were interrupted."""
