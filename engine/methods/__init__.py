"""The calibration methods, one algorithm a file."""
