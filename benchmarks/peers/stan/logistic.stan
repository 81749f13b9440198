data { int n; matrix[n, 20] x; array[n] int y; }
parameters { vector[20] b; }
model {
  b ~ normal(0, 2.5);
  y ~ bernoulli_logit_glm(x, 0, b);
}
