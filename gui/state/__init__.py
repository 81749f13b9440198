"""What the pages share: the open project, its history, its runs, and consent to run its code."""
