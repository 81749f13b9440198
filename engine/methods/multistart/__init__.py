"""The search from many starts, by which optimisers find other optima and samplers find modes."""
