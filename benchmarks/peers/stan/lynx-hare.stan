functions {
  vector rates(real time, vector y, vector theta) {
    return [(theta[1] - theta[2] * y[2]) * y[1], (theta[4] * y[1] - theta[3]) * y[2]]';
  }
}
data { int n; array[n] real t; vector[n] hare; vector[n] lynx; }
parameters { vector<lower=0>[4] theta; vector<lower=0>[2] first; vector<lower=0>[2] sigma; }
model {
  array[n] vector[2] y = append_array({first}, ode_rk45_tol(rates, first, 0, t[2:], 1e-6, 1e-6, 10000, theta));
  theta ~ normal([1, 0.05, 1, 0.05], [0.5, 0.05, 0.5, 0.05]);
  first ~ lognormal(log(10), 1);
  sigma ~ lognormal(-1, 1);
  hare ~ lognormal(log(y[:, 1]), sigma[1]);
  lynx ~ lognormal(log(y[:, 2]), sigma[2]);
}
