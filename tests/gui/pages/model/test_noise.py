from PySide6.QtWidgets import QAbstractButton

DEATHS = """
    [parameters]
    k = "uniform(0, 1)"
    [dynamics]
    kind = "stochastic"
    step = 0.25
    initial = { A = 30 }
    flows = { "A ->" = "k * A + 0.1 * A" }
    [[targets]]
    model = "20 ~ poisson(A(1))"
"""


def test_noise_is_put_on_a_whole_rate_from_a_menu(driver, user, write_project):
    driver.open(write_project(DEATHS))
    user.go_to("Model")
    user.find("Add noise to a rate", QAbstractButton).menu().actions()[0].trigger()
    user.wait()
    model = driver.window.document.model
    assert list(model.project.spec.dynamics.flows.values()) == ["(k * A + 0.1 * A) * white_noise(noise)"]
    assert model.names == ("k", "noise") and model.lower[1] == 0
