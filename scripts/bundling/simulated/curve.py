from scipy.stats import norm


def simulate(sets):
    return {"share": norm.cdf(sets["a"])}
