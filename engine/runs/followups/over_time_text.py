"""The methods paragraph of curves, a forecast and its back-test, for a paper."""

from engine.messages import Catalogue, Message
from engine.runs.followups.over_time import OverTime


class OverTimeText(Catalogue):
    REPRODUCTION = (
        "Reproduction numbers were computed for each draw as the largest eigenvalue of the next-generation "
        "matrix (van den Driessche and Watmough 2002), with {states} as the infected states."
    )
    FORECAST = (
        "We forecast future observations from the posterior predictive distribution, with {draws:,} draws, "
        "each with its own parameters, its own course of any random walk, and its own observation error."
    )
    BACKTEST = (
        "In a back-test the model was fitted again to the data up to each of {count} earlier times. We "
        "scored its forecasts by coverage and the weighted interval score (Bracher et al. 2021), beside a "
        "forecast of no change."
    )


def over_time_text(found: OverTime) -> list[Message]:
    sentences = []
    if found.curves and (dynamics := found.curves.model.project.spec.dynamics) and found.curves.basic:
        sentences.append(OverTimeText.REPRODUCTION(states=", ".join(dynamics.infected)))
    if found.forecast:
        sentences.append(OverTimeText.FORECAST(draws=len(found.forecast.series[0].draws)))
    if found.backtest:
        sentences.append(OverTimeText.BACKTEST(count=found.backtest.rows["cutoff"].nunique()))
    return sentences
