"""Each mistake in a project gets its own message, at its own place."""

import numpy as np
import pytest

from engine.messages import InputError

TABLE = {
    "y": [1, 2, 2.5],
    "x": [1, 2, 3],
    "a": [0, 0, 0],
    "status": [1, 2, 1],
    "group": ["Treatment", "control", "control"],
}
SIR = '[dynamics]\nkind = "ode"\ninitial = { S = 1, I = 0 }\nflows = { "S -> I" = "beta * S" }\n'


def target(model, extra=""):
    return f'[[targets]]\ndata = "d"\nmodel = "{model}"\n{extra}\n'


@pytest.mark.parametrize(
    ("text", "code", "key", "blamed"),
    [
        (target("y ~ normal(bta, 1)"), "unknown_name", "targets.0.model", "bta"),
        (target("y ~ nromal(beta, 1)"), "unknown_distribution", "targets.0.model", "nromal"),
        (target("y ~ gamma(2, 4)"), "unnamed_arguments", "targets.0.model", "gamma(2, 4)"),
        (target("y ~ normal(a, 1)"), "ambiguous_name", "targets.0.model", "a"),
        (target("y ~ normal(beta(x), 1)"), "not_a_function", "targets.0.model", "beta"),
        (target("y ~ normal(exp(x, 2), 1)"), "wrong_call", "targets.0.model", "exp(x, 2)"),
        (target("y ~ poisson(beta)"), "impossible_observation", "targets.0.model", "y"),
        (target("beta ~ normal(y, 1)"), "not_fixed", "targets.0.model", "beta"),
        (target("normal(y, 1)"), "needs_tilde", "targets.0.model", "normal(y, 1)"),
        (
            target("y ~ normal(group == 'Treatmnt', 1)"),
            "unknown_label",
            "targets.0.model",
            "group == 'Treatmnt'",
        ),
        (target("y ~ normal(beta, 1)", 'where = "x > 5"'), "no_rows_pass", "targets.0.where", "x > 5"),
        (
            target("y ~ exponential(rate = beta)", 'event = "status"'),
            "not_true_or_false",
            "targets.0.event",
            "status",
        ),
        (target("y ~ exponential(rate = beta)", 'entry = "2"'), "entry_after_time", "targets.0.model", "y"),
        (
            target("x ~ multinomial(beta / 1.5)"),
            "not_summing_to_one",
            "targets.0.model",
            "multinomial(beta / 1.5)",
        ),
        (
            target("y ~ estimate(beta, 2, 1)"),
            "interval_out_of_order",
            "targets.0.model",
            "estimate(beta, 2, 1)",
        ),
        (target("y ~ normal(beta, 1)").replace('"d"', '"e"'), "unknown_table", "targets.0.data", ""),
        ('[equations]\nu = "v + 1"\nv = "u"', "cycle", "equations.v", "u"),
        ('[equations]\nunused = "x * bta"', "unknown_name", "equations.unused", "bta"),
        ('[equations]\nunused = "x * epx(1)"', "unknown_function", "equations.unused", "epx"),
        ('[equations]\nbeta = "1"', "defined_twice", "equations.beta", ""),
        ('[constants]\nc = "beta"', "not_fixed", "constants.c", "beta"),
        ('[constants]\nc = "1 / 0"', "not_finite", "constants.c", "1 / 0"),
        ('p = "normal(0, -1)"', "invalid_prior", "parameters.p.prior", "normal(0, -1)"),
        ('p = "uniform(2, 1)"', "invalid_prior", "parameters.p.prior", "uniform(2, 1)"),
        ('p = "poisson(3)"', "discrete_prior", "parameters.p.prior", "poisson(3)"),
        ('p = "normal(q, 1)"\nq = "normal(p, 1)"', "cycle", "parameters.p.prior", ""),
        ('p = { prior = "uniform(0, 1)", lower = 2 }', "empty_range", "parameters.p", ""),
        ("p = { lower = 0, start = -1 }", "outside_bounds", "parameters.p.start", ""),
        ('p = { by = "group" }\n' + target("y ~ normal(p, 1)"), "needs_level", "targets.0.model", "p"),
        (SIR + target("y ~ normal(I, 1)"), "needs_time", "targets.0.model", "I"),
        (
            SIR + '[equations]\nN = "S + I"\n' + target("y ~ normal(N, 1)"),
            "needs_time",
            "targets.0.model",
            "N",
        ),
        (SIR + target("y ~ normal(I(x - 2), 1)"), "before_start", "targets.0.model", "x - 2"),
        (
            SIR + target("y ~ normal(moved('I -> S', 0, x), 1)"),
            "unknown_arrow",
            "targets.0.model",
            "'I -> S'",
        ),
        (SIR.replace("-> I", "-> J"), "unknown_state", "dynamics.flows.S -> J", ""),
        (SIR.replace("beta * S", "x * S"), "column_out_of_reach", "dynamics.flows.S -> I", "x"),
        (SIR.replace("ode", "markov"), "not_for_kind", "dynamics.flows", ""),
        (SIR.replace("I = 0", 'I = "1 - S"'), "initial_names_state", "dynamics.initial.I", "S"),
        (
            "[equations]\n" + "".join(f'e{i} = "e{i + 1} + 1"\n' for i in range(2000)) + 'e2000 = "1"',
            "chain_too_long",
            "equations.e0",
            "e1",
        ),
    ],
    ids=lambda value: value[-30:],
)
def test_a_mistake_is_named_and_placed(make_model, text, code, key, blamed):
    with pytest.raises(InputError) as caught:
        make_model(f'[parameters]\nbeta = "uniform(0, 1)"\na = {{}}\n{text}', d=TABLE)
    place = caught.value.place
    found = place.expression[slice(*place.span)] if place.span else ""
    assert (caught.value.message.code, ".".join(map(str, place.key)), found) == (code, key, blamed)
    assert "{" not in str(caught.value.message)


def test_an_impossible_start_names_its_target_and_line(make_model):
    model = make_model(
        "[parameters]\nbeta = {}\n" + target("x ~ poisson(beta - x)", 'name = "cases"'), d=TABLE
    )
    impossible, undefined = model.explain(np.array([3.0])), model.explain(np.array([1.5]))
    assert (impossible.message.code, impossible.place.line, impossible.message.arguments["target"]) == (
        "impossible_row",
        4,
        "cases",
    )
    assert (undefined.message.code, undefined.place.line) == ("undefined_row", 3)
    assert model.explain(np.array([4.0])) is None
