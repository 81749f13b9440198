"""What a Markov cohort adds to the graphs of a system: time in a state, and each cycle's probabilities."""
