"""What a methods paragraph says of the moves that go beyond the textbook's samplers."""

from collections.abc import Mapping

from engine.analysis.outcomes import Draws, Outcome
from engine.messages import Catalogue, Message

JUMP_REFERENCE = {
    "Pompe et al. 2020": (
        "Pompe E, Holmes C, Łatuszyński K (2020). A framework for adaptive MCMC targeting multimodal "
        "distributions. The Annals of Statistics 48: 2930–2952."
    ),
}


class ChainRemarks(Catalogue):
    HALVED_STEPS = "Where the posterior was narrow, a leapfrog step could be halved (Bou-Rabee et al. 2025)."
    JUMPS = "The chains also jumped between the {modes} modes of the posterior (Pompe et al. 2020)."


def remarks(settings: Mapping[str, object], outcome: Outcome) -> list[Message]:
    assert isinstance(outcome, Draws)
    has_jumped = bool(settings.get("jumps")) and outcome.modes > 1
    said = [ChainRemarks.HALVED_STEPS()] if settings.get("halvings") else []
    return [*said, ChainRemarks.JUMPS(modes=outcome.modes)] if has_jumped else said
