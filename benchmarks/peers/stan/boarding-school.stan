functions {
  vector rates(real t, vector y, real beta, real gamma) {
    real infections = beta * y[1] * y[2] / 763;
    return [-infections, infections - gamma * y[2]]';
  }
}
data { int n; array[n] real day; array[n] int in_bed; }
parameters { real<lower=0> beta; real<lower=0> gamma; real<lower=0> dispersion; }
model {
  array[n] vector[2] y = ode_rk45_tol(rates, [762, 1]', 0, day, 1e-6, 1e-6, 10000, beta, gamma);
  beta ~ normal(2, 1);
  gamma ~ normal(0.4, 0.5);
  dispersion ~ exponential(5);
  in_bed ~ neg_binomial_2(y[:, 2], 1 / dispersion);
}
