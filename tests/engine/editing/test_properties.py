"""What holds for the forms of any project. Each seed generates one, with its log-likelihood from SciPy."""

import random
from dataclasses import dataclass, replace

import numpy as np
import pytest
from scipy import stats

from engine.editing import dynamics
from engine.editing.entries import put, revised
from engine.editing.names import defined
from engine.editing.priors import way_of
from engine.editing.renaming import rename, rename_table
from engine.editing.tables.changes import with_header
from engine.editing.targets import FORMULA, Answers
from engine.language.parser import parse, parse_model
from engine.messages import InputError
from engine.model.model import Model
from engine.project.project import parse_project

SEEDS = range(24)
DAY, N, TOTAL = np.array([2, 3, 5, 6]), np.array([9, 7, 8, 4]), np.array([9, 16, 24, 28])
TABLE = "day,n,so far,w,site\n" + "".join(
    f'{day},{n},{total},{1 + day % 2},a\n{day},1,{day},1,"b, (c)"\n'
    for day, n, total in zip(DAY, N, TOTAL, strict=True)
)


def left_in_a(time):
    return 100 * 0.8**time


OUTPUTS = {
    "A(day)": left_in_a(DAY),
    "0.5*A( day )/2": left_in_a(DAY) / 4,
    "A(day) / A(0) * 30": left_in_a(DAY) * 0.3,
    "(A(day - 1) + B(day))": left_in_a(DAY - 1) + 100 - left_in_a(DAY),
    "half(day) + expected(day)": left_in_a(DAY) / 2 + DAY,
    "moved('A -> B', day - 1, day)": left_in_a(DAY - 1) - left_in_a(DAY),
    '(1 - k) × moved("A → B", day, day + 2)': 0.8 * (left_in_a(DAY) - left_in_a(DAY + 2)),
    "2 / 4 * moved('A -> B', day - 3 + 1, day)": (left_in_a(DAY - 2) - left_in_a(DAY)) / 2,
    "1 + k * moved('A -> B', day - (2 - 1), day)": 1 + 0.2 * (left_in_a(DAY - 1) - left_in_a(DAY)),
    "moved('A -> B', 0, day) / 3": (100 - left_in_a(DAY)) / 3,
    "max(3, 2 ** 2) + A(2)": 4 + left_in_a(2) + 0 * DAY,
}
FAMILIES = {
    "normal({m}, {s})": ("sd", lambda y, m, s: stats.norm.logpdf(y, m, s)),
    "normal(sd={s},mean={m})": ("sd", lambda y, m, s: stats.norm.logpdf(y, m, s)),
    "lognormal(meanlog = log({m}), sdlog = {s})": (
        "sdlog",
        lambda y, m, s: stats.lognorm.logpdf(y, s, scale=m),
    ),
    "lognormal(sdlog = {s}, meanlog = 1 + log({m}))": (
        "sdlog",
        lambda y, m, s: stats.lognorm.logpdf(y, s, scale=m * np.e),
    ),
    "negative_binomial(mean = {m}, size = ({s}))": (
        "size",
        lambda y, m, s: stats.nbinom.logpmf(y, s, s / (s + m)),
    ),
}
OBSERVED = {
    "n": N,
    "`so far` - expected(day)": TOTAL - DAY,
    "(n + 1)": N + 1,
    "`so far` - n + 1": TOTAL - N + 1,
}
MODEL = """
[constants]
scale = 5
[series]
expected = {{ data = "d", at = "day", value = "day", where = "site == 'a'", needs = "n", outside = "hold" }}
[parameters]
k = {{ prior = "{prior}", start = 0.2 }}
[equations]
half = "A / 2"
[dynamics]
kind = "difference"
initial = {{ A = 100, B = 0 }}
flows = {{ "A -> B" = "{flow}" }}
[[targets]]
data = "d"
where = "site != 'b, (c)'"
{more}
model = '''{model} '''
"""


@dataclass
class Generated:
    project: object
    spread: str
    wanted: object
    """The log-likelihood, for a value of the spread."""


def generate(project_of, seed, spread="scale"):
    choose = random.Random(seed).choice
    (output, mean), (left, y) = choose([*OUTPUTS.items()]), choose([*OBSERVED.items()])
    family, (name, density) = choose([*FAMILIES.items()])
    more, counts = choose([("", 1), ('weights = "w"', 1 + DAY % 2)])
    if seed % 4 == 0:
        output = choose(["moved('A -> B', previous(day), day)", "B(day) - B(previous(day))"])
        more, counts, left, y, mean = (
            "cumulative = true",
            1,
            "`so far`",
            np.diff(TOTAL),
            -np.diff(left_in_a(DAY)),
        )
    text = MODEL.format(
        prior=choose(["uniform(0,1)", "beta(sd = 0.1, mean = 1/4)", "normal(max(0, 0.2), sd=1)"]),
        flow=choose(["k * A", "A * k", "2 * k * (A) / 2", "k * A + 0", "k * A^1", "k / 2 * A * 2"]),
        more=more,
        model=f"{left} ~ {family.format(m=output, s=spread)}",
    )
    return Generated(project_of(text, d=TABLE), name, lambda s: (counts * density(y, mean, s)).sum())


def score(project):
    model = Model(parse_project(project.text, project.path).with_spec(project.spec))
    return model.log_likelihood(model.start()[None])[0]


@pytest.mark.parametrize("seed", SEEDS)
def test_writing_a_form_back_changes_nothing_and_one_field_changes_only_itself(project_of, seed):
    made = generate(project_of, seed)
    spec = made.project.spec
    answers = Answers.of(spec, spec.targets[0])
    assert answers.write(spec, 0) == spec
    prior = spec.parameters["k"].prior
    rewritten = put(spec, ("parameters", "k", "prior"), way_of(prior).write(*way_of(prior).read(prior)))
    there_and_back = dynamics.with_kind(dynamics.with_kind(rewritten, "markov"), "difference")
    assert score(revised(made.project, there_and_back)) == pytest.approx(made.wanted(5))
    if answers.kind == FORMULA:
        assert spec.targets[0].cumulative
        return
    changed = replace(answers, likelihood=replace(answers.likelihood, others={made.spread: "6"})).write(
        spec, 0
    )
    assert changed == put(spec, ("targets", 0, "model"), spec.targets[0].model.replace("scale", "6"))
    assert score(revised(made.project, changed)) == pytest.approx(made.wanted(6))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_form_filled_in_afresh_says_what_it_was_read_from(project_of, seed):
    made = generate(project_of, seed)
    spec = made.project.spec
    answers = Answers.of(spec, spec.targets[0])
    if answers.kind != FORMULA:
        spec = answers.write(put(spec, ("targets", 0, "model"), "?"), 0)
    assert score(revised(made.project, spec)) == pytest.approx(made.wanted(5))


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_renaming_everything_leaves_the_answer(project_of, seed):
    made = generate(project_of, seed)
    project = made.project
    for number, name in enumerate(defined(project.spec)):
        project = rename(project, name, f"name{number}")
    for number, header in enumerate(project.tables["d"].columns):
        project = with_header(project, "d", header, f"column ({number})")(project)
    model = Model(rename_table(project, "d", "other"))
    assert model.log_likelihood(model.start()[None])[0] == pytest.approx(made.wanted(5))


def test_a_column_is_followed_into_jumps_and_through_equations(project_of):
    text = """
        [parameters]
        k = "uniform(0, 1)"
        [equations]
        noise = "sd * 2"
        [dynamics]
        kind = "ode"
        initial = { A = 0, EVID = 0 }
        flows = { "A ->" = "k * A" }
        [[dynamics.jumps]]
        data = "d"
        where = "EVID == 1"
        at = "time"
        every = "II"
        until = "time + more * II"
        add = { A = 1 }
        [[targets]]
        data = "samples"
        model = "y ~ normal(A(time), noise)"
    """
    tables = {"d": "time,EVID,II,more,sd\n0,1,2,1,9\n1,0,,,9\n", "samples": "time,y,sd\n5,1,0.5\n"}
    project = rename(project_of(text, **tables), "EVID", "Other")
    for name, table in project.tables.items():
        for header in table.columns:
            project = with_header(project, name, header, f"{header} of {name}")(project)
    wanted = stats.norm.logpdf(1, np.exp(-2.5) + np.exp(-1.5), 1)
    assert Model(project).log_likelihood(np.array([[0.5]]))[0] == pytest.approx(wanted)


@pytest.mark.parametrize("text", ["?", "2 * ?{9,500}", "y ~ ?(1)", "max(?{0,5}, x)"])
def test_an_open_question_is_never_computed(text):
    with pytest.raises(InputError, match=r"still open|two ways"):
        (parse_model if "~" in text else parse)(text)
