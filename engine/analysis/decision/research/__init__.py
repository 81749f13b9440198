"""What further research would be worth: EVPPI, EVSI and their values for a population."""
