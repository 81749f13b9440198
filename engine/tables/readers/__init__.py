"""From a file of any supported format to a grid of cells."""
