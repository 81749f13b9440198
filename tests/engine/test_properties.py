"""Seeded random inputs. The longer fuzz is scripts/fuzz.py."""

import random

import casadi as ca
import numpy as np
import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from engine.compiler.machine import Plan
from engine.compiler.rows import RowGraph, in_blocks, out_of_blocks, row_kernel, row_step
from engine.editing.entries import revised
from engine.editing.files.saving import save
from engine.editing.tables.changes import entry_for_text, read, with_table
from engine.messages import InputError
from engine.model.define import define
from engine.model.lowering.lowerer import Lowerer
from engine.model.lowering.rows import Rows
from engine.project.project import parse_project, read_project
from engine.project.schema import ProjectFile
from scripts import fuzz

FORMS = [
    *(f"({{}} {symbol} {{}})" for symbol in ["+", "-", "*", "/", "^", "<", ">=", "==", "and", "or"]),
    *(
        f"{name}({{}})"
        for name in ["abs", "floor", "exp", "log", "log10", "log1p", "expm1", "sqrt", "sin", "cos"]
    ),
    *(f"{name}({{}})" for name in ["tan", "atan", "tanh", "lgamma", "logit", "inv_logit", "-"]),
    *("min({}, {})", "max({}, {}, {})", "log_sum_exp({}, {})", "if({} > 1, {}, {})", "(not {})", "({})^2"),
    *(
        "case({} < 1, {}, b < 1, {}, a)",
        "cdf(normal(a, 1), {})",
        "survival_at(weibull(shape = 2, scale = c), {})",
    ),
]


def typed(rng, depth):
    if depth == 0:
        return rng.choice(["a", "b", "c", "a", "b", "0", "2", "0.37"])
    return rng.choice(FORMS).format(*(typed(rng, rng.randrange(depth)) for _ in range(3)))


@pytest.mark.parametrize("seed", range(4))
def test_typed_expressions_compile_to_the_interpreters_values_and_gradients(seed, tmp_path):
    definitions = define(parse_project("[parameters]\na = {}\nb = {}\nc = {}", tmp_path / "p.toml"))
    symbols, rng = definitions.parameter_symbols, random.Random(seed)
    texts = [typed(rng, 4) for _ in range(12)]
    values = [Lowerer(Rows(definitions)).lower_text(text) for text in texts]
    outputs = [
        ca.densify(part) for value in values for part in (value, *(ca.gradient(value, x) for x in symbols))
    ]
    points = np.random.default_rng(seed).uniform(-1, 2.5, (3, 37))
    points[:, :3] = [[0, 3, np.nan], [0, 3, 0.5], [3, 0, 0.5]]
    interpreter = ca.Function("f", [ca.vertcat(*symbols)], [ca.vertcat(*outputs)]).map(37)
    expected = np.array(interpreter(points))
    assert np.isfinite(expected).mean() > 0.5
    for width in (1, 2, 4, 8, 16):
        columns, nothing = in_blocks(list(points), 37, width), np.zeros((1, 1))
        stored = np.zeros((1, len(columns), len(outputs), width))
        kernel = row_kernel(RowGraph(columns=symbols, stored=outputs), width)
        Plan([row_step(kernel, 37, nothing, nothing, columns=columns, stored=stored)]).run()
        for row, found in enumerate(out_of_blocks(stored, 37)[:, 0]):
            np.testing.assert_allclose(
                found, expected[row], 1e-9, 1e-12, err_msg=f"{texts[row // 4]} at {width}"
            )


TEXT = st.text(st.sampled_from([*"ab Z09_.-'\"\\#=[]{},\t\n\r\x00\x7féễβ中😀", "\u2028"]), max_size=8)


def entries(**parts):
    return st.fixed_dictionaries({}, optional=parts)


def named(values):
    return st.dictionaries(TEXT, values, max_size=3)


VALUE = TEXT | st.sampled_from(["1", "1.0", "-0.0", "1e5", "007", "1_0", "nan", "inf", "2020-01-02", "true"])
SPECS = entries(
    title=TEXT,
    description=TEXT,
    origin=st.dates(),
    constants=named(VALUE),
    parameters=named(entries(prior=TEXT, lower=VALUE, start=VALUE, by=TEXT)),
    constraints=st.lists(TEXT, max_size=2),
    equations=named(VALUE),
    dynamics=st.fixed_dictionaries(
        {"kind": st.sampled_from(["ode", "markov"]), "initial": named(VALUE)},
        optional={
            "flows": named(VALUE),
            "jumps": st.lists(
                st.fixed_dictionaries({"at": st.lists(VALUE, max_size=2), "add": named(VALUE)}), max_size=2
            ),
        },
    ),
    targets=st.lists(entries(name=TEXT, model=TEXT, use=st.sampled_from(["fit", "off"])), max_size=3),
    decision=st.fixed_dictionaries(
        {"threshold": VALUE, "strategies": named(named(VALUE))}, optional={"from": VALUE}
    ),
).map(ProjectFile.model_validate)


@settings(
    max_examples=60,
    phases=[Phase.generate],
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(st.lists(SPECS, min_size=2, max_size=2), st.lists(st.integers(), min_size=2, max_size=4))
def test_random_projects_survive_saving_over_each_other(tmp_path_factory, specs, numbers):
    path = tmp_path_factory.mktemp("saved") / "p.toml"
    project, saved = parse_project("", path), None
    for spec in specs:
        project = revised(project, spec)
        entry = entry_for_text(project, "d")
        project = with_table(project, read("d", entry, "\n".join(map(str, ["x", *numbers])).encode()), entry)
        saved = save(project, path, saved)
        project = read_project(path)
        assert (
            project.spec.model_dump_json()
            == spec.model_copy(update={"data": saved.spec.data}).model_dump_json()
        )
        assert project.tables["d"].content == saved.tables["d"].content


@pytest.mark.parametrize(
    ("kind", "inputs"), [("expression", 300), ("project", 80), ("cells", 30), ("file", 120)]
)
def test_damaged_input_gives_a_model_or_our_own_message(kind, inputs):
    assert {fuzz.accepts(kind, seed) for seed in range(inputs)} == {True, False}


def test_a_whole_number_too_long_for_a_double_is_named(make_model):
    with pytest.raises(InputError, match="is inf here"):
        make_model(
            '[parameters]\nm = {}\n[[targets]]\ndata = "d"\nmodel = "y ~ normal(m, 1)"',
            d=f"y\n1\n{'9' * 400}\n",
        )
