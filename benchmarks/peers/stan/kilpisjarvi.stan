data { int n; vector[n] x; vector[n] y; }
transformed data { matrix[n, 1] design = to_matrix(x); }
parameters { real alpha; real beta; real<lower=0> sigma; }
model {
  alpha ~ normal(9.31290322580645, 100);
  beta ~ normal(0, 1.0 / 30);
  y ~ normal_id_glm(design, alpha, [beta]', sigma);
}
