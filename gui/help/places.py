"""Where F1 opens the manual, for each page and for each tab that has a section of its own."""

PLACES = {
    "start": "window.md",
    "data": "building-a-model.md#data",
    "model": "building-a-model.md#model",
    "priors": "building-a-model.md#priors",
    "targets": "building-a-model.md#targets",
    "fit": "window.md#running-a-method",
    "results": "window.md#results",
    "results/intervals": "after-a-run.md#intervals-and-correlations",
    "results/changes": "after-a-run.md#next-weeks-data",
    "results/pairs": "after-a-run.md#intervals-and-correlations",
    "results/profiles": "after-a-run.md#profile-likelihoods",
    "results/diagnostics": "after-a-run.md#burn-in-thinning-and-longer-runs",
    "results/targets": "after-a-run.md#fit-and-prediction",
    "results/residuals": "does-it-fit.md",
    "results/checks": "after-a-run.md#fit-and-prediction",
    "results/curves": "forecasts.md#curves",
    "results/forecast": "forecasts.md#forecasts",
    "results/states": "stochastic-models.md#hidden-states",
    "results/particles": "stochastic-models.md#seeing-the-particles",
    "results/survival": "survival.md",
    "results/sensitivity": "after-a-run.md#another-prior",
    "results/simulate": "after-a-run.md#can-such-data-recover-the-truth",
    "results/compare": "after-a-run.md#comparing-runs",
    "model/tree": "markov-models.md#decision-trees",
    "decide": "decisions.md",
    "decide/inputs": "appraisals.md#inputs",
    "decide/base-case": "appraisals.md#the-base-case",
    "decide/sensitivity": "appraisals.md#sensitivity",
    "decide/scenarios": "appraisals.md#scenarios-and-subgroups",
    "decide/research": "value-of-information.md",
    "decide/budget-impact": "appraisals.md#budget-impact",
}


def place_for(address: str) -> str:
    """The section of the manual for an address in the window: a page's name, or `page/tab`."""
    return PLACES.get(address) or PLACES[address.partition("/")[0]]
