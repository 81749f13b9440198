"""What the Fit page shows at one moment, worked out in a worker."""

from dataclasses import dataclass, replace
from functools import cached_property

from engine.analysis.outcomes import Optimum
from engine.arrays import Floats
from engine.methods.progress import ChainsView, CloudView, PathView, View
from engine.model.model import Model
from engine.runs.run import Run
from gui.charts import chains, clouds, paths
from gui.charts.common import Pair
from gui.charts.contours import ObjectiveSlice, slice_about_peak
from gui.charts.estimates import running_sheet, summary_sheet
from gui.charts.targets import fit_chart, plottable
from gui.plots.chart import Chart
from gui.state.recording import Frame, last_frame, run_sets
from gui.text import say, tr
from gui.widgets.table import Sheet

BAND_SETS = 120
"""Each costs a model run at every frame, so a live band has fewer than a result's."""
MOST_TRACES = 3
MOST_TARGETS = 4


@dataclass(frozen=True, eq=False)
class Scene:
    model: Model
    view: type[View] | None
    """That of the chosen method, which decides what is shown while there is no frame."""
    pair: Pair
    posterior: bool
    """Whether an optimiser's objective includes the priors."""
    frame: Frame | None = None
    starts: Floats | None = None
    run: Run | None = None
    """The finished run that the frame belongs to."""
    final: bool = False
    close_up: bool = False
    """Whether the axes follow the cloud, and not the prior."""

    @cached_property
    def kind(self) -> type[View]:
        if self.frame:
            return type(self.frame.view)
        if self.view is ChainsView and self.model.has_likelihood:
            return ChainsView
        drawable = all(parameter.has_prior for parameter in self.model.parameters)
        return (
            CloudView
            if (drawable and self.view is not PathView) or not self.model.has_likelihood
            else PathView
        )

    @cached_property
    def paths(self) -> paths.Paths:
        if not (self.frame and isinstance(self.frame.view, PathView)):
            return {}
        return {self.frame.method: self.frame.view.path} | {
            name: view.path for name, view in self.frame.rivals.items()
        }

    @cached_property
    def objective(self) -> ObjectiveSlice:
        climbing = self.kind is PathView
        result = self.run.result if self.run and isinstance(self.run.outcome, Optimum) == climbing else None
        return slice_about_peak(self.model, self.posterior or not climbing, climbing, result)

    @cached_property
    def sets(self) -> Floats:
        """Where the method stands: one set, or a sample."""
        if self.run and self.final and len(found := run_sets(self.run, BAND_SETS - 1)):
            return found
        match self.frame and self.frame.view:
            case PathView(path) if path:
                return path[-1].theta[None]
            case CloudView(resampled=sets) if len(sets):
                return sets
            case ChainsView() as view:
                return chains.settled(view).reshape(-1, len(self.model.names))
        if self.kind is CloudView and len(prior := clouds.prior_cloud(self.model)):
            return prior
        return self.start[None]

    @property
    def start(self) -> Floats:
        if first := next(iter(self.paths.values()), None):
            return first[0].theta
        return self.model.start() if self.starts is None else self.starts[0]

    def shows_same_as(self, other: "Scene") -> bool:
        """Whether it would draw the same plots, as it would after most of a method's reports."""
        same_frame = self.frame is not None and self.frame is other.frame and self.run is other.run
        return same_frame and (self.pair, self.close_up) == (other.pair, other.close_up)

    def space_chart(self) -> Chart:
        view = self.frame and self.frame.view
        if not self.model.names:
            return Chart("", note=tr("The model has no parameters to fit yet."))
        if isinstance(view, ChainsView) and not self.model.has_likelihood:
            return chains.draws_chart(self.model, self.pair, view)
        if self.kind is not CloudView and not self.frame and self.objective.is_blank(self.pair):
            reason = self.model.explain(self.start)
            return Chart(tr("Nothing to draw here"), note=say(reason.message) if reason else "")
        if self.kind is PathView:
            best = self.run.result.estimate if self.run and self.final else None
            return paths.path_chart(self.objective, self.pair, self.paths, self.start, best)
        if self.kind is ChainsView:
            return chains.chains_chart(
                self.objective, self.pair, view if isinstance(view, ChainsView) else None, self.starts
            )
        return clouds.cloud_chart(
            self.model, self.pair, view if isinstance(view, CloudView) else None, self.close_up
        )

    def progress_chart(self) -> Chart:
        match self.frame and self.frame.view:
            case PathView():
                return paths.convergence_chart(self.paths, self.posterior)
            case CloudView() as cloud if clouds.is_search(cloud):
                return clouds.best_sets_chart(self.model, self.pair, cloud)
            case CloudView() as cloud:
                return clouds.rounds_chart(cloud)
            case ChainsView() as view:
                shown = sorted(list(dict.fromkeys([*self.pair, *range(len(self.model.names))]))[:MOST_TRACES])
                # A view's own figures are from the last look, which may have been long before the end.
                ended = last_frame(self.run).view if self.run and self.final else view
                if isinstance(ended, ChainsView):
                    view = replace(view, rhat=ended.rhat, ess=ended.ess)
                return chains.trace_chart(self.model, view, shown)
        spec = self.model.project.spec
        prompt = tr("Press Run to fit the model, or Step to go one step at a time.")
        return Chart(
            spec.title or tr("Progress"), note=f"{' '.join(spec.description.split())}\n\n{prompt}".strip()
        )

    def fit_chart(self) -> Chart:
        before = (
            tr("The prior against the targets") if len(self.sets) > 1 else tr("The start against the targets")
        )
        title = tr("The model against the targets") if self.frame else before
        return fit_chart(
            self.model,
            self.sets[:: len(self.sets) // BAND_SETS + 1],
            title,
            plottable(self.model)[:MOST_TARGETS],
        )

    def estimates(self) -> Sheet:
        return (
            summary_sheet(self.run, brief=True)
            if self.run and self.final
            else running_sheet(self.model, self.sets)
        )
