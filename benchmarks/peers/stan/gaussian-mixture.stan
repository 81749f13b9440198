data { int n; vector[n] y; }
parameters {
  real mu_1; real<lower=0> mu_2; real<lower=0> sigma_1; real<lower=0> sigma_2; real<lower=0, upper=1> theta;
}
model {
  [mu_1, mu_2, sigma_1, sigma_2] ~ normal(0, 2);
  theta ~ beta(5, 5);
  vector[n] first = log(theta / sigma_1) - 0.5 * square((y - mu_1) / sigma_1);
  vector[n] second = log((1 - theta) / sigma_2) - 0.5 * square((y - mu_2) / sigma_2);
  target += sum(log_sum_exp(first, second));
}
