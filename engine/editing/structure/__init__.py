"""Edits of an appraisal's structure: how transitions are given, treatment effects and decision trees."""
