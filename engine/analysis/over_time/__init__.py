"""What a fit says about the course of things: curves, forecasts, and the scores of past forecasts."""
