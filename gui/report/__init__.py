"""The report (what it says, its figures, and its HTML and PDF), and the other exports of a run."""
