// Each week is solved apart, so that no step straddles a change and each solution has one parameter.
functions {
  vector rates(real t, vector y, real beta) {
    real infections = beta * y[1] * y[3] / 1e6;
    real onsets = y[2] / 3;
    return [-infections, infections - onsets, onsets - y[3] / 5]';
  }
}
data { int n; array[n] real day; array[n] int cases; }
transformed data { int weeks = n %/% 7 + 1; }
parameters { real log_r0; real<lower=0> tau; real<lower=0> seed; real<lower=0> dispersion; vector[weeks - 1] later; }
model {
  vector[weeks] log_r = append_row(log_r0, later);
  vector[3] now = [1e6 - 2 * seed, seed, seed]';
  vector[n] onsets;
  for (week in 1:weeks) {
    int first = 7 * week - 6;
    int last = min(7 * week, n);
    array[last - first + 1] vector[3] y =
      ode_rk45_tol(rates, now, first - 1, day[first:last], 1e-6, 1e-6, 10000, exp(log_r[week]) / 5);
    for (i in first:last) {
      onsets[i] = now[1] + now[2] - y[i - first + 1, 1] - y[i - first + 1, 2];
      now = y[i - first + 1];
    }
  }
  log_r0 ~ normal(0.5, 0.5);
  tau ~ normal(0, 0.3);
  seed ~ lognormal(4, 1);
  dispersion ~ exponential(5);
  later ~ normal(log_r[1:weeks - 1], tau);
  cases ~ neg_binomial_2(onsets, 1 / dispersion);
}
