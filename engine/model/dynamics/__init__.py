"""States that change in time: their equations, one step of each kind, and the loop that takes the steps."""
