"""Solving ordinary differential equations, one adaptive step at a time."""
