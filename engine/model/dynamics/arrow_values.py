"""What each arrow carries, once rates have become probabilities and treatments have acted."""

from collections import defaultdict

from casadi import SX, if_else

from engine.language.parser import parse
from engine.language.tree import Call, Node
from engine.messages import at_key
from engine.model.dynamics.arrows import Arrow
from engine.model.dynamics.markov.competing import Exits, as_probabilities, as_rates
from engine.model.dynamics.treatments import Treatments
from engine.model.lowering.calls import arguments_of
from engine.model.lowering.scope import Scope
from engine.model.messages import Converting
from engine.project.schema import DynamicsEntry


def arrow_values(scope: Scope, entry: DynamicsEntry) -> dict[str, SX]:
    """By its key, each flow's rate or each transition's probability, at the scope's time and stratum."""
    section = "transitions" if entry.kind == "markov" else "flows"
    by_source: dict[str, dict[str, Node]] = defaultdict(dict)
    for text, formula in getattr(entry, section).items():
        with at_key("dynamics", section, text):
            by_source[Arrow.parse(text).source][text] = parse(formula, ("dynamics", section, text))
    treatments = Treatments(scope, entry)
    if entry.kind != "markov":
        flows = {text: node for exits in by_source.values() for text, node in exits.items()}
        return _with_hazard_ratios({text: scope.lower(flows[text]) for text in entry.flows}, treatments)
    step = scope.number_in(entry.step or "1", ("dynamics", "step"))
    values: dict[str, SX] = {}
    for exits in by_source.values():
        values |= _probabilities(scope, exits, step, treatments)
    return {text: _with_risk_ratios(text, values[text], treatments) for text in entry.transitions}


def _probabilities(scope: Scope, exits: dict[str, Node], step: float, treatments: Treatments) -> Exits:
    """Those of one state's exits. Rates act on the people whom the plain probabilities leave."""
    plain, rates = {}, {}
    by_period: dict[float, dict[str, SX]] = defaultdict(dict)
    for text, node in exits.items():
        if isinstance(node, Call) and node.function.name == "from_rate":
            rates[text] = scope.lower(arguments_of(node, "rate")["rate"])
        elif isinstance(node, Call) and node.function.name == "from_probability":
            given = arguments_of(node, "p", "over")
            if (period := scope.number(given["over"])) <= 0:
                raise given["over"].error(Converting.EMPTY_PERIOD())
            by_period[period][text] = scope.lower(given["p"])
        else:
            plain[text] = scope.lower(node)
    for period, chances in by_period.items():
        rates |= as_rates(chances, period)
    if not (acts := treatments.act_on(list(plain), "hazard_ratio")).is_zero():
        treated = as_probabilities(_with_hazard_ratios(as_rates(plain, 1), treatments), 1)
        plain = {text: if_else(acts, treated[text], chance) for text, chance in plain.items()}
    if not rates:
        return plain
    left, converted = (
        1 - sum(plain.values(), SX(0)),
        as_probabilities(_with_hazard_ratios(rates, treatments), step),
    )
    return plain | {text: left * chance for text, chance in converted.items()}


def _with_hazard_ratios(rates: Exits, treatments: Treatments) -> dict[str, SX]:
    return {text: rate * treatments.ratio(text, "hazard_ratio") for text, rate in rates.items()}


def _with_risk_ratios(text: str, chance: SX, treatments: Treatments) -> SX:
    """The probability after its odds ratios and relative risks. Those who stay make up the difference."""
    if not (acts := treatments.act_on([text], "odds_ratio")).is_zero():
        raised = chance * treatments.ratio(text, "odds_ratio")
        chance = if_else(acts, if_else(chance == 1, 1, raised / (1 - chance + raised)), chance)
    return chance * treatments.ratio(text, "relative_risk")
