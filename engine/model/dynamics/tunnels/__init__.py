"""Solves a Markov cohort over state and duration, as if each cycle of a stay were a tunnel state."""
