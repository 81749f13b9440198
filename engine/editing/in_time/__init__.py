"""The parts of making a parameter change in time: its range, its uses, and the formulas of the shapes."""
