"""Keeping runs on disk, and going on from them."""
