"""Numbers that say how precise a set of draws is: R-hat, ESS and Pareto k."""
