"""The report: what it says, its figures, and its HTML and PDF."""
