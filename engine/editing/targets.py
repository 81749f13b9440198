"""A target as the answers to a few questions, and the entry that those answers write."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

from engine.editing.columns import guess_response, guess_time, usual_gap
from engine.editing.dynamics import arrows
from engine.editing.entries import put
from engine.editing.likelihoods import LIFETIMES, OUTPUTS, Likelihood, read_likelihood
from engine.editing.names import fresh_name, states
from engine.editing.outputs import Counts, Output, as_increases, read_output
from engine.editing.writing import quoted, rounded
from engine.messages import InputError
from engine.project.project import Project
from engine.project.schema import ParameterEntry, ProjectFile, TargetEntry

FORMULA, OWN_TERM = "formula", "log_likelihood"
CENSORING = ("event", "until", "entry", "cured", "background")
_NUISANCE_PRIORS = {"size": "lognormal(q025 = 0.3, q975 = 300)", "sdlog": "exponential(rate = 2)"}


@dataclass(frozen=True)
class Answers:
    kind: str
    """A family of `Likelihood`; or `FORMULA` or `OWN_TERM`, for which the entry's own text says all."""
    likelihood: Likelihood = field(default_factory=lambda: Likelihood("poisson"))
    output: Output = field(default_factory=Output)

    @classmethod
    def of(cls, spec: ProjectFile, entry: TargetEntry) -> "Answers":
        if entry.log_likelihood is not None:
            return cls(OWN_TERM)
        if (likelihood := read_likelihood(entry.model or "")) is None:
            return cls(FORMULA)
        output, observed = read_output(spec, likelihood.output, likelihood.observed)
        return cls(likelihood.family, replace(likelihood, observed=observed), output)

    def write(self, project: Project, index: int, before: "Answers | None" = None) -> ProjectFile:
        """`before` are the answers that the entry holds now."""
        spec, key = project.spec, ("targets", index)
        entry, likelihood = spec.targets[index], replace(self.likelihood, family=self.kind)
        if self.kind in (FORMULA, OWN_TERM):
            own = self.kind == OWN_TERM
            texts = {
                "model": None if own else entry.model or "",
                OWN_TERM: entry.log_likelihood or "" if own else None,
            }
            dropped = dict.fromkeys((*CENSORING, "by")) if own else {}
            return put(spec, key, entry.model_copy(update=texts | dropped))
        where = entry.where
        if before and before.is_cumulative:
            where = _without_condition(where, f"({before.output.time} - ")
        if self.is_cumulative and entry.data and entry.data in project.tables:
            spec, observed, output, later = as_increases(
                project, entry.data, likelihood.observed, self.output
            )
            likelihood = replace(likelihood, observed=observed, output=output)
            where = f"({where}) and {later}" if where else later
        else:
            likelihood = replace(likelihood, output=self.output.write(spec))
        update = {"model": likelihood.write(), OWN_TERM: None, "where": where}
        if before and before.kind != self.kind:
            update |= {"by": None} | (
                {} if self.kind in (*LIFETIMES, "lognormal") else dict.fromkeys(CENSORING)
            )
        return put(spec, key, entry.model_copy(update=update))

    @property
    def is_cumulative(self) -> bool:
        return self.output.counts == "cumulative" and self.kind in OUTPUTS

    def counting(self, project: Project, index: int, counts: Counts) -> "Answers":
        """New counts are of an arrow, and current ones of a state: each is exchanged for the other."""
        output, known = replace(self.output, counts=counts), arrows(project.spec)
        if counts == "current" and output.what in known:
            output = replace(output, what=known[output.what].target or known[output.what].source)
        elif counts != "current":
            entering = (text for text, arrow in known.items() if arrow.target == output.what)
            output = replace(output, what=next(entering, output.what))
            table = project.tables.get(project.spec.targets[index].data or "")
            if table is not None and (clock := table.find(output.time.strip("`"))):
                with suppress(InputError):
                    output = replace(output, period=rounded(usual_gap(table, clock), 12))
        return replace(self, output=output)

    def of_kind(self, project: Project, kind: str) -> tuple[Project, "Answers"]:
        """A dispersion, which nobody has a column for, becomes a parameter."""
        answers = replace(self, kind=kind)
        if kind not in OUTPUTS:
            return project, answers
        others, spec = dict(self.likelihood.others), project.spec
        for name in Likelihood(kind).needs:
            if name in _NUISANCE_PRIORS and not others.get(name):
                others[name] = fresh_name(project, name)
                spec = put(spec, ("parameters", others[name]), ParameterEntry(prior=_NUISANCE_PRIORS[name]))
        return replace(project, spec=spec), replace(
            answers, likelihood=replace(self.likelihood, others=others)
        )


def new_target(project: Project, data: str | None) -> tuple[TargetEntry, Answers]:
    """A count from a table, or else a published estimate. The model's output is for the user to say."""
    answers = Answers("estimate", Likelihood("estimate"))
    if data:
        table = project.tables[data]
        time = guess_time(table) if states(project.spec) else None
        observed = guess_response(table, time)
        output = Output(time=quoted(time) if time else "")
        answers = Answers("poisson", Likelihood("poisson", quoted(observed) if observed else ""), output)
    return TargetEntry(data=data, model=answers.likelihood.write()), answers


def outputs_on_offer(spec: ProjectFile, counts: Counts) -> list[str]:
    names = [*spec.equations, *(name for name, entry in spec.parameters.items() if not entry.names)]
    return [*(states(spec) if counts == "current" else arrows(spec)), *names]


def _without_condition(where: str | None, part: str) -> str | None:
    """Without the last of its conditions, if that has this part."""
    earlier, _, last = (where or "").rpartition(" and ")
    if part not in last:
        return where
    return earlier.removeprefix("(").removesuffix(")") or None
