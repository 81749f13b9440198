"""The papers that methods paragraphs cite, beside those that each method declares."""

from collections import ChainMap

from engine.messages import Message
from engine.methods.registry import METHODS

REFERENCES = {
    "Bracher et al. 2021": (
        "Bracher J, Ray EL, Gneiting T, Reich NG (2021). Evaluating epidemic forecasts in an interval "
        "format. PLOS Computational Biology 17: e1008618."
    ),
    "Cox and Snell 1968": (
        "Cox DR, Snell EJ (1968). A general definition of residuals. Journal of the Royal Statistical "
        "Society, Series B 30: 248–275."
    ),
    "Dunn and Smyth 1996": (
        "Dunn PK, Smyth GK (1996). Randomized quantile residuals. Journal of Computational and Graphical "
        "Statistics 5: 236–244."
    ),
    "Fenwick et al. 2001": (
        "Fenwick E, Claxton K, Sculpher M (2001). Representing uncertainty: the role of cost-effectiveness "
        "acceptability curves. Health Economics 10: 779–787."
    ),
    "Gillespie 1977": (
        "Gillespie DT (1977). Exact stochastic simulation of coupled chemical reactions. The Journal of "
        "Physical Chemistry 81: 2340–2361."
    ),
    "Gillespie 2001": (
        "Gillespie DT (2001). Approximate accelerated stochastic simulation of chemically reacting systems. "
        "The Journal of Chemical Physics 115: 1716–1733."
    ),
    "Hairer and Wanner 1996": (
        "Hairer E, Wanner G (1996). Solving Ordinary Differential Equations II: Stiff and "
        "Differential-Algebraic Problems, 2nd ed. Springer."
    ),
    "Royston and Parmar 2002": (
        "Royston P, Parmar MKB (2002). Flexible parametric proportional-hazards and proportional-odds "
        "models for censored survival data, with application to prognostic modelling and estimation of "
        "treatment effects. Statistics in Medicine 21: 2175–2197."
    ),
    "Strong et al. 2014": (
        "Strong M, Oakley JE, Brennan A (2014). Estimating multiparameter partial expected value of perfect "
        "information from a probabilistic sensitivity analysis sample: a nonparametric regression approach. "
        "Medical Decision Making 34: 311–326."
    ),
    "Strong et al. 2015": (
        "Strong M, Oakley JE, Brennan A, Breeze P (2015). Estimating the expected value of sample "
        "information using the probabilistic sensitivity analysis sample: a fast, nonparametric "
        "regression-based method. Medical Decision Making 35: 570–583."
    ),
    "Tsitouras 2011": (
        "Tsitouras C (2011). Runge–Kutta pairs of order 5(4) satisfying only the first column simplifying "
        "assumption. Computers & Mathematics with Applications 62: 770–775."
    ),
    "van den Driessche and Watmough 2002": (
        "van den Driessche P, Watmough J (2002). Reproduction numbers and sub-threshold endemic equilibria "
        "for compartmental models of disease transmission. Mathematical Biosciences 180: 29–48."
    ),
    "Vehtari et al. 2021": (
        "Vehtari A, Gelman A, Simpson D, Carpenter B, Bürkner P-C (2021). Rank-normalization, folding, and "
        "localization: an improved R-hat for assessing convergence of MCMC. Bayesian Analysis 16: 667–718."
    ),
}


def references(sentences: list[Message]) -> list[str]:
    """The references that these sentences cite."""
    text = " ".join(map(str, sentences))
    known = ChainMap(REFERENCES, *(dict(method.references) for method in METHODS.values()))
    return [known[citation] for citation in sorted(known, key=str.casefold) if citation in text]
