"""The Results page: the verdict, and a tab for each way of looking at a run."""
