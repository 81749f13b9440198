"""From an expression graph to vector machine code."""
