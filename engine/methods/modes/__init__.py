"""The search for a posterior's modes, from which samplers start and against which they are checked."""
