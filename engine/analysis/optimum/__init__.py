"""The likelihood around an optimum: its curvature, confidence region and edges."""
