data { int n; vector[n] mom_iq; vector[n] kid_score; }
transformed data { matrix[n, 1] design = to_matrix(mom_iq); }
parameters { real beta_1; real beta_2; real<lower=0> sigma; }
model {
  sigma ~ cauchy(0, 2.5);
  kid_score ~ normal_id_glm(design, beta_1, [beta_2]', sigma);
}
