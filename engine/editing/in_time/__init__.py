"""The parts of making a parameter change in time, and the way that counts are reported in time."""
