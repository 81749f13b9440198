import numpy as np
import pytest
from scipy.integrate import solve_ivp

from engine.editing.dynamics import without_state
from engine.editing.entries import remedied
from engine.editing.renaming import rename
from engine.messages import InputError
from engine.model.model import Model
from engine.model.over_time.reproduction import spectral_radius

TIMES = np.arange(0.0, 61, 10)
SEIR = """
[parameters]
beta = "uniform(0, 2)"
[equations]
N = "S + E + I + R"
[dynamics]
kind = "{kind}"
infected = {infected}
initial = {{ S = 900, E = 0, I = 20, R = 80 }}
flows = {{ "S -> E" = "{force} * S", "E -> I" = "E / 3", "I -> R" = "I / 5" }}
"""


def seir(make_model, force="beta * I / N", infected='["E", "I"]', kind="ode"):
    return make_model(SEIR.format(force=force, infected=infected, kind=kind))


def basic(model, *theta):
    return model.evaluate("R0", np.array([theta]))[0]


@pytest.mark.parametrize(
    ("force", "factor"),
    [
        ("beta * I / N", lambda t, i: 1),
        ("beta * (I + 3) / N", lambda t, i: 1),
        ("beta * if(t < 25, 1, 0.4) * I / N", lambda t, i: np.where(t < 25, 1, 0.4)),
        ("beta * exp(-I / 200) * I / N", lambda t, i: np.exp(-i / 200)),
        ("beta * I / (1 + I / 200) / N", lambda t, i: 1 / (1 + i / 200)),
    ],
)
def test_rt_is_what_one_more_case_would_cause_if_things_stayed_as_they_are(make_model, force, factor):
    model, theta = seir(make_model, force), np.array([[0.6]])
    s, i, rt = (model.trajectory(name, TIMES, theta)[0] for name in ("S", "I", "Rt"))
    assert rt == pytest.approx(0.6 * 5 * factor(TIMES, i) * s / 1000, rel=1e-5)
    assert basic(model, 0.6) == pytest.approx(3)


def test_rt_outlasts_the_epidemic_in_a_chain_binomial(make_model):
    model = seir(make_model, "(1 - exp(-beta * I / N))", kind="difference")
    s, rt = (model.trajectory(name, np.array([600.0]), np.array([[0.6]]))[0] for name in ("S", "Rt"))
    assert rt == pytest.approx(3 * s / 1000)


def test_an_age_structured_model_has_the_eigenvalue_of_its_contacts(make_model):
    contacts = np.array([[9.0, 3, 0.5], [2, 6, 1], [1, 2.5, 3]])
    people, risk, stay = np.array([2000.0, 5000, 1500]), np.array([0.5, 1, 1.4]), np.array([4.0, 5, 8])
    ages = ["young", "adult", "old"]
    model = make_model(
        """
        [parameters]
        q = "uniform(0, 1)"
        [dynamics]
        kind = "ode"
        strata = "age"
        data = "groups"
        infected = ["E", "I"]
        initial = { S = "people - 5", E = 0, I = 5, R = 0 }
        [dynamics.flows]
        "S -> E" = "q * risk * S * mix(contacts, I / (S + E + I + R))"
        "E -> I" = "E / 2"
        "I -> R" = "I / stay"
        """,
        groups={"age": ages, "people": people, "risk": risk, "stay": stay},
        contacts=dict(zip(ages, contacts.T, strict=True)),
    )

    def radius(s):
        return np.linalg.eigvals(0.05 * (risk * s)[:, None] * contacts * stay / people).real.max()

    def rates(_, y):
        s, e, i = y.reshape(3, 3)
        new = 0.05 * risk * s * (contacts @ (i / people))
        return np.r_[-new, new - e / 2, e / 2 - i / stay]

    solved = solve_ivp(rates, (0, 60), np.r_[people - 5, 0, 0, 0, 5, 5, 5], t_eval=TIMES, rtol=1e-9)
    theta = np.array([[0.05]])
    assert model.derived_names == ("R0",)
    assert model.derived(theta)[0, 0] == pytest.approx(radius(people), rel=1e-10)
    assert model.trajectory("Rt", TIMES, theta)[0] == pytest.approx(
        list(map(radius, solved.y[:3].T)), rel=1e-5
    )


def test_hosts_and_vectors_give_the_root_of_ross_and_macdonalds_number(make_model):
    model = make_model("""
        [parameters]
        a = "uniform(0, 1)"
        [dynamics]
        kind = "ode"
        infected = ["Ih", "Ev", "Iv"]
        initial = { Sh = 990, Ih = 10, Rh = 0, Sv = 4900, Ev = 0, Iv = 100 }
        [dynamics.flows]
        "Sh -> Ih" = "a * 0.5 * Iv * Sh / (Sh + Ih + Rh)"
        "Ih -> Rh" = "Ih / 7"
        "-> Sv" = "500"
        "Sv -> Ev" = "a * 0.4 * Sv * Ih / (Sh + Ih + Rh)"
        "Ev -> Iv" = "Ev / 10"
        "Sv ->" = "Sv / 10"
        "Ev ->" = "Ev / 10"
        "Iv ->" = "Iv / 10"
        """)
    assert basic(model, 0.3) ** 2 == pytest.approx(5 * 0.3**2 * 0.5 * 0.4 * 0.5 * 7 * 10)


def ode(make_model, infected, initial, flows):
    arrows = "\n".join(f'"{arrow}" = "{rate}"' for arrow, rate in flows.items())
    return make_model(
        f'[parameters]\nbeta = "uniform(0, 2)"\n[dynamics]\nkind = "ode"\ninfected = {infected}\n'
        f"initial = {{ {initial} }}\n[dynamics.flows]\n{arrows}"
    )


def test_shedding_into_water_is_no_generation_of_its_own(make_model):
    flows = {"S -> I": "beta * S * W / 1000", "I -> R": "I / 5", "-> W": "2 * I", "W ->": "W / 4"}
    model = ode(make_model, ["I", "W"], "S = 999, I = 1, R = 0, W = 0", flows)
    assert basic(model, 0.1) == pytest.approx(0.1 * 5 * 2 * 4)


def test_r0_needs_no_state_of_susceptibles(make_model):
    flows = {"-> I": "beta * (1000 - I - R) * I / 1000", "I -> R": "I / 5"}
    assert basic(ode(make_model, ["I"], "I = 10, R = 300", flows), 0.6) == pytest.approx(3)


def test_r0_of_two_strains_knows_no_earlier_immunity(make_model):
    flows = {
        "S -> A": "beta * S * A / 1000",
        "A -> R": "A / 5",
        "S -> B": "2 * beta * S * B / 1000",
        "R -> B": "0.5 * beta * R * B / 1000",
        "B -> Z": "B / 5",
    }
    model = ode(make_model, ["A", "B"], "S = 598, A = 1, B = 1, R = 400, Z = 0", flows)
    assert basic(model, 0.3) == pytest.approx(3)


def test_a_power_of_the_infected_has_no_r0(make_model):
    with pytest.raises(InputError, match="has no R0"):
        basic(seir(make_model, "beta * I^0.97 / N"), 0.6)


def test_relapse_and_deaths_count_in_a_markov_model(make_model):
    model = make_model("""
        [parameters]
        beta = "uniform(0, 1)"
        [dynamics]
        kind = "markov"
        infected = ["I", "Latent"]
        initial = { S = 0.9, I = 0.1, Latent = 0, Dead = 0 }
        [dynamics.transitions]
        "S -> I" = "beta * I"
        "I -> Latent" = 0.2
        "Latent -> I" = 0.05
        "Latent -> Dead" = 0.15
        """)
    assert basic(model, 0.3) == pytest.approx(0.3 / 0.2 / (1 - 0.05 / 0.2))


def test_each_trajectory_has_its_own_number(make_model):
    text = SEIR.format(force="beta * crowding * I / N", infected='["E", "I"]', kind="ode") + 'by = "town"'
    model = make_model(text, towns={"town": ["A", "B"], "crowding": [1, 2]})
    assert model.derived_names == ("R0[A]", "R0[B]")
    assert model.derived(np.array([[0.6]]))[0] == pytest.approx([3, 6])


@pytest.mark.parametrize(
    ("infected", "code"),
    [('["I"]', "also_infects|also_carries"), ('["E"]', "also_infects"), ('["E", "I", "R"]', "never_left")],
)
def test_a_wrong_choice_of_infected_states_is_refused_with_its_remedy(make_model, infected, code):
    model = seir(make_model, infected=infected)
    assert model.derived_names == ()
    with pytest.raises(InputError) as raised:
        basic(model, 0.6)
    assert raised.value.message.code in code
    assert basic(Model(remedied(model.project, raised.value.remedies[0])), 0.6) == pytest.approx(3)


def test_the_infected_states_follow_edits_and_leave_a_run_serving(make_model):
    model = seir(make_model)
    assert rename(model.project, "E", "Latent").spec.dynamics.infected == ["Latent", "I"]
    assert without_state(model.project.spec, "E").dynamics.infected == ["I"]
    assert seir(make_model, infected="[]").project.fingerprint == model.project.fingerprint


def test_many_matrices_have_the_radii_of_lapack():
    matrices = np.random.default_rng(1).exponential(size=(3, 3, 6000))
    matrices[:, :, :2000] *= (1 - np.eye(3))[:, :, None]
    matrices[0, :, 2000:3000] = matrices[:, :, 3000:3010] = 0
    expected = abs(np.linalg.eigvals(matrices.transpose(2, 0, 1))).max(axis=1)
    assert spectral_radius(matrices.reshape(9, -1)) == pytest.approx(expected, rel=1e-6)


@pytest.mark.parametrize(
    ("kind", "chance"),
    [("stochastic", lambda hazard: -np.expm1(-hazard)), ("difference", lambda hazard: hazard)],
)
def test_in_steps_a_stay_is_geometric(make_model, kind, chance):
    model = make_model(f"""
        [parameters]
        beta = "uniform(0, 2)"
        [dynamics]
        kind = "{kind}"
        step = 0.5
        infected = ["E", "I"]
        initial = {{ S = 80, E = 0, I = 20 }}
        flows = {{ "S -> E" = "beta * S * I / 100", "E -> I" = "E", "E ->" = "E / 4", "I ->" = "I + I / 2" }}
        """)
    steps = 1 / chance(0.5 * 1.5)
    assert basic(model, 0.9) == pytest.approx(0.8 * 0.9 * 0.5 * steps)
    at_first = model.trajectories([("Rt", None)], np.zeros(1)).values(np.array([[0.9]]))
    assert at_first.item() == pytest.approx(0.8 * 80 * chance(0.5 * 0.9 * 0.2) / 20 * steps)


def test_steps_show_their_own_number_beside_a_parameter_called_r0(make_model):
    model = make_model("""
        [parameters]
        R0 = "uniform(1, 3)"
        [dynamics]
        kind = "stochastic"
        step = 1
        infected = ["I"]
        initial = { S = 9999, I = 1, R = 0 }
        flows = { "S -> I" = "R0 / 2 * S * I / 10000", "I -> R" = "I / 2" }
    """)
    derived = dict(zip(model.derived_names, model.derived(np.array([[2.0]]))[0], strict=True))
    assert derived["basic_reproduction_number"] == pytest.approx(1 / -np.expm1(-0.5), rel=1e-3)
