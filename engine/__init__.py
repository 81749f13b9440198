"""All of Calibrant's numerics. Nothing here imports Qt."""

__version__ = "0.2.0"
