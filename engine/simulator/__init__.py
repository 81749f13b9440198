"""Running a user's own simulator, on this machine or on a cluster. docs/simulators.md describes it."""
