"""Each distribution defined once: log density, tails, expected information, quantiles and draws."""
