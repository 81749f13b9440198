"""A stochastic model with no priors, in the window."""

from gui.shell.driver import pixels_in
from gui.theme import Ink
from tests.engine.methods.particle.test_pmcmc import DEATHS


def test_its_likelihood_is_maximised_and_its_particles_are_drawn(driver, user, write_project):
    text = DEATHS.format(prior="{ lower = 0 }", rate="k").replace("step = 1", 'step = 1\ninfected = ["A"]')
    text = text.replace('"A ->"', '"-> A" = "0.05 * A", "A ->"')
    driver.open(write_project(text, d="day,left\n1,21\n2,16\n3,11\n"))
    assert driver.run("auto").run.outcome.method == "particle-ml"
    user.go_to("Results")
    user.tab("Particles")
    tab = driver.results.tabs["particles"]
    assert tab.state.currentText() == "A" and "with 48 particles" in tab.answer.text()
    assert pixels_in(Ink.BLUE, tab.plot) > 100
    before = tab.plot.canvas.grab().toImage()
    user.click("Another pass")
    assert tab.plot.canvas.grab().toImage() != before
    tab.count.setValue(160)
    driver.settle()
    assert "with 160 particles" in tab.answer.text()
    for name, each in driver.results.tabs.items():
        if each.suits(tab.run):
            driver.page(f"results/{name}")
            driver.settle()
            assert not each.notice.isVisible(), each.notice.details
