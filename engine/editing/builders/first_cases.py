"""A builder's first cases, once the dynamics count whole people."""

from engine.editing.builders.knowledge import Meanings
from engine.editing.entries import get, put
from engine.language.spans import expression_in
from engine.language.tree import Call, Name, Number
from engine.project.schema import ProjectFile


def with_a_first_case(spec: ProjectFile) -> ProjectFile:
    """In stochastic dynamics, their prior is kept to what rounds to 1 or more."""
    if get(spec, ("dynamics", "kind")) != "stochastic":
        return spec
    for name, entry in spec.parameters.items():
        match entry.meaning == Meanings.FIRST_CASES.value and expression_in(entry.prior or ""):
            case Call(function=Name(name="log_uniform"), positional=(Number() as least, Number() as most)):
                update: dict[str, object] = {"meaning": Meanings.WHOLE_FIRST_CASES.value}
                if least.value < 0.5 < most.value:
                    update |= {"prior": f"log_uniform(0.5, {most.text})", "start": None}
                spec = put(spec, ("parameters", name), entry.model_copy(update=update))
    return spec
