"""The window. It holds no statistics."""
