"""Putting gamma white noise on the rate of an arrow."""

from engine.editing.builders.draft import Draft
from engine.editing.entries import get, put
from engine.language.spans import bracketed
from engine.project.project import Project
from engine.project.schema import ProjectFile

FLOWS = ("dynamics", "flows")


def steady_arrows(spec: ProjectFile) -> list[str]:
    """Those that could be given noise, which needs stochastic dynamics in steps."""
    if not (spec.dynamics and spec.dynamics.kind == "stochastic" and spec.dynamics.step):
        return []
    return [arrow for arrow, rate in spec.dynamics.flows.items() if "white_noise" not in rate]


def with_noise(project: Project, arrow: str) -> ProjectFile:
    """Its sd is a new parameter, whose prior lets the rate vary from step to step by up to its own size."""
    draft, step = Draft(project, project.spec), get(project.spec, ("dynamics", "step"))
    sd = draft.parameter("noise", f"normal(0, 0.5 * sqrt({step}))", lower="0")
    return put(
        draft.spec, (*FLOWS, arrow), f"{bracketed(get(draft.spec, (*FLOWS, arrow)))} * white_noise({sd})"
    )
