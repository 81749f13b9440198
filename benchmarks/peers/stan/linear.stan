data { int n; vector[n] x; vector[n] y; }
transformed data { matrix[n, 1] design = to_matrix(x); }
parameters { real intercept; real slope; real<lower=0, upper=30> sigma; }
model {
  intercept ~ normal(0, 20);
  slope ~ normal(0, 5);
  y ~ normal_id_glm(design, intercept, [slope]', sigma);
}
