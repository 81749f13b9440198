"""The wide priors that a new Markov cohort starts with. They suit a calibration, and are no evidence."""

from engine.language.spans import says_the_same
from engine.project.schema import ProjectFile

ANY_CHANCE = "uniform(0, 1)"
ANY_TWO_MOVES = "dirichlet(1, 1, 1)"
ANY_MORTALITY = "lognormal(q025 = 0.001, q975 = 0.2)"
ANY_HAZARD_RATIO = "lognormal(q025 = 1, q975 = 20)"


def placeholders(spec: ProjectFile) -> list[str]:
    """The parameters of a Markov cohort that have one of these priors."""
    wide = (ANY_CHANCE, ANY_TWO_MOVES, ANY_MORTALITY, ANY_HAZARD_RATIO)
    entries = spec.parameters.items() if spec.dynamics and spec.dynamics.kind == "markov" else ()
    return [
        name
        for own, entry in entries
        if any(says_the_same(entry.prior or "", prior) for prior in wide)
        for name in entry.names or [own]
    ]
