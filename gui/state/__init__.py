"""What the pages share: the open project, its history and its runs."""
