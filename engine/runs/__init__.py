"""Running a method, and the files of a run."""
