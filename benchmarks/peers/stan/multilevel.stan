data { int n; array[n] int g; vector[n] x; array[n] int y; }
transformed data { matrix[n, 1] design = to_matrix(x, n, 1); }
parameters { real a; vector[1] b; real<lower=0> s; vector[100] u; }
model {
  a ~ normal(0, 2);
  b ~ normal(0, 2);
  s ~ normal(0, 1);
  u ~ normal(0, s);
  y ~ bernoulli_logit_glm(design, a + u[g], b);
}
