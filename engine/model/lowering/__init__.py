"""From syntax trees to CasADi graphs: what each name and function means, and where."""
