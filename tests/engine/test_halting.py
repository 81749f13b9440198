"""Each evaluation here would take minutes or hours if it could not be halted."""

import threading

import numpy as np
import pytest

from engine.halting import Halt, Halted, cancelled_by

ENDLESS = {
    "ode": 'initial = { A = 1, B = 0 }\nderivatives = { A = "k * B", B = "-k * A" }',
    "stochastic": 'initial = { A = 1, B = 0 }\nflows = { "A -> B" = "k * A", "B -> A" = "k * B" }',
    "difference": 'step = 0.001\ninitial = { A = 1 }\nderivatives = { A = "sin(k * A)" }',
}


def oscillator(make_model, kind):
    return make_model(
        f'[parameters]\nk = "uniform(0, 1e6)"\n[dynamics]\nkind = "{kind}"\n{ENDLESS[kind]}\n'
        '[[targets]]\nmodel = "1 ~ normal(A(1000), 1)"'
    )


@pytest.mark.parametrize("kind", ENDLESS)
def test_a_halt_ends_an_evaluation_and_spoils_no_later_one(make_model, kind):
    model, halt, easy = oscillator(make_model, kind), Halt(), np.array([[0.01]])
    before = model.predict(easy)
    threading.Timer(0.3, halt.request).start()
    with cancelled_by(halt), pytest.raises(Halted):
        model.predict(np.full((500_000, 1), 1e5))
    np.testing.assert_array_equal(model.predict(easy), before)


def test_a_halt_leaves_other_work_alone(make_model):
    model, sets = oscillator(make_model, "ode"), np.linspace(0.5, 2, 400)[:, None]
    expected, done = model.log_likelihood(sets), threading.Event()

    def pester():
        while not done.wait(0.001):
            Halt().request()

    thread = threading.Thread(target=pester)
    thread.start()
    with cancelled_by(Halt()):
        found = model.log_likelihood(sets)
    done.set()
    thread.join()
    assert np.isfinite(expected).all()
    np.testing.assert_array_equal(found, expected)
