data { int n; vector[n] height; vector[n] earn; }
transformed data { matrix[n, 1] design = to_matrix(height); }
parameters { real beta_1; real beta_2; real<lower=0> sigma; }
model { earn ~ normal_id_glm(design, beta_1, [beta_2]', sigma); }
