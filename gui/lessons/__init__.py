"""The lessons, as they are stored: their text, and the project and the run of each step."""
