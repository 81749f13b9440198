"""Further work on a finished run."""
