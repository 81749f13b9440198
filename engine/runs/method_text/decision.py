"""The methods paragraph of a decision, for a paper."""

from engine.analysis.decision.answer import counting
from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.draws import DrawSource
from engine.editing.renaming import expressions
from engine.messages import Catalogue, Message
from engine.model.decision.payoffs import counting_of, has_economics
from engine.model.decision.trees import starts_cohort
from engine.model.time_units import unit_words


class DecisionText(Catalogue):
    COMPARED = "We compared {count} strategies, with “{comparator}” as the comparator."
    PSA = (
        "The probabilistic sensitivity analysis used {draws:,} whole parameter sets from the posterior (seed "
        "{seed}), the same for every strategy; any parameter that no target informs was drawn from its "
        "prior. Incremental cost-effectiveness ratios (ICERs) are ratios of means."
    )
    AFTER_OPTIMISER = (
        "For the probabilistic sensitivity analysis we sampled from the same likelihood, with the stated "
        "priors and otherwise flat ones, and used {draws:,} whole parameter sets (seed {seed}), the same for "
        "every strategy; any parameter that no target informs was drawn from its prior. Incremental "
        "cost-effectiveness ratios (ICERs) are ratios of means."
    )
    OF_INPUTS = (
        "The probabilistic sensitivity analysis used {draws:,} sets of inputs, drawn from their "
        "distributions by Latin hypercube (seed {seed}), the same for every strategy. Incremental "
        "cost-effectiveness ratios (ICERs) are ratios of means."
    )
    SCENARIO_OF_INPUTS = (
        "Every strategy was run for the same {draws:,} sets of inputs, drawn from their distributions (seed "
        "{seed})."
    )
    SCENARIO_DRAWS = (
        "Every strategy was run for the same {draws:,} whole parameter sets from the posterior (seed "
        "{seed}); any parameter that no target informs was drawn from its prior."
    )
    SCENARIO_AFTER_OPTIMISER = (
        "We sampled from the same likelihood, with the stated priors and otherwise flat ones, and ran every "
        "strategy for the same {draws:,} whole parameter sets (seed {seed}); any parameter that no target "
        "informs was drawn from its prior."
    )
    SCENARIO_VALUES = "The outcomes were evaluated at one chosen set of parameter values."
    PAIRED = (
        "Differences from the comparator were taken within each set. We report their means and central 95% "
        "intervals, for the model’s own counts, with no error of observation."
    )
    FROM_THEN_ON = "The strategies acted from time {begin} on, and were the fitted model until then."
    COUNTERFACTUAL = "The strategies were counterfactual: they could change the period that was fitted."
    VALUES = "Costs and effects were evaluated at one chosen set of parameter values."
    HORIZON = "Costs and effects were counted from time {begin} to time {end}."
    TIME_UNIT = "Time was counted in {unit}."
    DISCOUNTED = "Costs were discounted at {costs} and effects at {effects} a year."
    NOT_DISCOUNTED = "Neither costs nor effects were discounted."
    TABLES_NOT_DISCOUNTED = "The amounts for each state and transition were not discounted."
    NO_RATE = "No discount rate was applied to “{name}”, which was taken as its expression gives it."
    OWN_RATE = "“{name}” was discounted as its expression states: {expression}."
    HALF_CYCLE = "A half-cycle correction was applied."
    AT_THE_START = "People were counted at the start of each cycle."
    AT_THE_END = "People were counted at the end of each cycle."
    TREE = "Each strategy’s decision tree was rolled back to its expected amounts, which were not discounted."
    TREE_TO_COHORT = "Its leaves gave the states in which the Markov cohort started."
    TIME_IN_STATE = (
        "The cohort was followed by state and by time in state, as with a tunnel state for each cycle."
    )
    FAILURES = "The model failed for {count:,} draws, which were left out for all strategies."
    INFORMATION = (
        "We computed acceptability curves with their frontier (Fenwick et al. 2001), the expected value of "
        "perfect information (EVPI), and its partial value for each parameter (EVPPI) by spline regression "
        "(Strong et al. 2014)."
    )
    STUDIES = (
        "For each planned study we simulated results from every draw, and took the expected value of sample "
        "information (EVSI) by regression on their sufficient statistics (Strong et al. 2015)."
    )


def decision_text(appraisal: Appraisal) -> list[Message]:
    entry, draws = appraisal.decision.entry, len(appraisal.values)
    is_economic = appraisal.decision.is_economic
    how = {
        DrawSource.POSTERIOR: (DecisionText.SCENARIO_DRAWS, DecisionText.PSA),
        DrawSource.AFTER_OPTIMISER: (DecisionText.SCENARIO_AFTER_OPTIMISER, DecisionText.AFTER_OPTIMISER),
        DrawSource.PRIORS: (DecisionText.SCENARIO_OF_INPUTS, DecisionText.OF_INPUTS),
        DrawSource.VALUES: (DecisionText.SCENARIO_VALUES, DecisionText.VALUES),
    }
    said = [DecisionText.COMPARED(count=len(appraisal.names), comparator=appraisal.names[0])]
    if unit := appraisal.decision.time_unit:
        said.append(DecisionText.TIME_UNIT(unit=unit_words(unit)))
    if entry.until and entry.costs and entry.utilities:
        dynamics = appraisal.model.project.spec.dynamics
        begin = entry.begins or (dynamics.start if dynamics else "0")
        said.append(DecisionText.HORIZON(begin=begin, end=entry.until))
    said += _discount_text(appraisal) if has_economics(entry) else []
    said += [DecisionText.TREE()] * bool(entry.tree) + [DecisionText.TREE_TO_COHORT()] * starts_cohort(entry)
    texts = (text for _, text in expressions(appraisal.model.project.spec))
    said += [DecisionText.TIME_IN_STATE()] * any("time_in(" in text for text in texts)
    said += _counting_text(appraisal)
    said += [DecisionText.COUNTERFACTUAL()] * entry.counterfactual
    if entry.begins and not is_economic:
        said.append(DecisionText.FROM_THEN_ON(begin=entry.begins))
    said += counting(appraisal)
    said += appraisal.base_case.notes if is_economic else []
    said.append(how[appraisal.draws.source][is_economic](draws=draws, seed=appraisal.seed))
    if failures := int((~appraisal.worked).sum()):
        said.append(DecisionText.FAILURES(count=failures))
    said += [
        (DecisionText.INFORMATION if is_economic else DecisionText.PAIRED)()
    ] * appraisal.is_probabilistic
    return said + [DecisionText.STUDIES()] * bool(appraisal.values_research and entry.research.studies)


def _counting_text(appraisal: Appraisal) -> list[Message]:
    entry, dynamics = appraisal.decision.entry, appraisal.model.project.spec.dynamics
    has_cycles = dynamics and (dynamics.step or dynamics.kind in ("markov", "difference"))
    words = {"start": DecisionText.AT_THE_START, "end": DecisionText.AT_THE_END}
    said = words.get(counting_of(entry), DecisionText.HALF_CYCLE)
    return [said()] if has_cycles and (entry.costs or entry.utilities) else []


def _discount_text(appraisal: Appraisal) -> list[Message]:
    """How each amount was discounted: tables at the decision's rates, and whole amounts as written."""
    decision, entry, said = appraisal.decision, appraisal.decision.entry, []
    if entry.discount or entry.effect_discount:
        rates = (entry.discount or "0", entry.effect_discount or entry.discount or "0")
        costs, effects = (
            appraisal.model.evaluate(rate, appraisal.base_case.theta[None])[0] for rate in rates
        )
        said.append(DecisionText.DISCOUNTED(costs=f"{100 * costs:.3g}%", effects=f"{100 * effects:.3g}%"))
    elif not (entry.cost or entry.effect or (entry.tree and not (entry.costs or entry.utilities))):
        said.append(DecisionText.NOT_DISCOUNTED())
    elif entry.costs or entry.utilities:
        said.append(DecisionText.TABLES_NOT_DISCOUNTED())
    for name, expression in (("cost", entry.cost), ("effect", entry.effect)):
        if expression and name in decision.discounts_within:
            said.append(DecisionText.OWN_RATE(name=name, expression=expression))
        elif expression:
            said.append(DecisionText.NO_RATE(name=name))
    return said
