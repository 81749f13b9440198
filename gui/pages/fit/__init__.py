"""The Fit page: a method at work, its settings, and its verdict."""
