"""The project file: its schema, reading and writing."""
