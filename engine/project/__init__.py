"""The project file and its tables: schema, reading and writing."""
