"""What a report says: the answer first, then the evidence, the methods and the model."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date

import numpy as np

from engine import __version__
from engine.analysis.decision.answer import comparison, conclusion, counting, in_base_case
from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.projection import project, quantities
from engine.analysis.misfit.residuals import quantile_residuals
from engine.analysis.outcomes import Chains
from engine.analysis.sets import predicting_sets
from engine.analysis.summaries.target_fit import fit_by_row
from engine.analysis.verdict.findings import Grade, Verdict
from engine.messages import Message
from engine.runs.followups.over_time import OverTime
from engine.runs.followups.over_time_text import over_time_text
from engine.runs.method_text.calibration import calibration_text
from engine.runs.method_text.decision import decision_text
from engine.runs.method_text.references import references
from engine.runs.run import Run
from engine.simulator.simulator import NeedsRuns
from gui.charts import decision as charts
from gui.charts.chains import rank_chart
from gui.charts.common import sheet_of
from gui.charts.decision_tables import evppi_sheet, outcomes_sheet, strategies_sheet
from gui.charts.estimates import figures_text, summary_sheet
from gui.charts.pairs import pairs_chart
from gui.charts.residuals import MOST_TARGETS, explanation, residual_chart
from gui.charts.targets import MOST_PANELS, fit_chart, plottable
from gui.charts.verdict import headline, misfit_remark
from gui.report import appraisal as parts
from gui.report.blocks import Block, Box, Figure, Paragraph, Report, Section, Tabular
from gui.report.over_time import headlines, over_time_sections
from gui.report.research import research_blocks
from gui.report.specification import specification, structure
from gui.report.survival import survival_sections
from gui.report.update import update_blocks
from gui.text import say, tr
from gui.widgets.table import Sheet

BAND_SETS = 400
"""Each costs a model run. More would steady the ends of the band."""
MOST_PAIRED = 4
MOST_LISTED = 80
"""With more observations than this, the figure says more than a table of them."""


def compose(
    run: Run | None, appraisal: Appraisal | None, over_time: OverTime | None = None, log_axes: bool = False
) -> Report:
    """The report of a run, of its decision, or of a decision with no run.

    With a decision, the model that is described is the decision's, which may be an edit of the run's.
    """
    subject = appraisal or run
    assert subject
    model = subject.model
    spec = model.project.spec
    methods = [*([calibration_text(run)] if run else []), *([decision_text(appraisal)] if appraisal else [])]
    methods += filter(None, [over_time_text(over_time) if over_time else []])
    cited = references([sentence for paragraph in methods for sentence in paragraph])
    described = [Paragraph(text) for text in spec.description.split("\n\n") if text.strip()]
    outlook = headlines(over_time) if over_time else []
    diagrams = list(structure(model, with_decision=appraisal is not None))
    specified = list(specification(model, with_decision=appraisal is not None))
    evidence = [
        Section(tr("Calibration"), _calibration(run) if run else []),
        *survival_sections(model, appraisal),
    ]
    later = [
        *(over_time_sections(over_time) if over_time else ()),
        Section(tr("What changed since the last run"), list(update_blocks(run)) if run else []),
    ]
    if appraisal and appraisal.decision.is_economic:
        body = [*_appraisal(appraisal, diagrams, evidence), *later]
    else:
        specified = [*diagrams, *specified]
        compared = _without_new_runs(_decision(appraisal)) if appraisal else []
        body = [Section(tr("Scenarios"), compared), *later, *evidence]
    sections = [
        Section(tr("Summary"), [*described, *_summary(run, appraisal), *outlook]),
        *body,
        Section(tr("Methods"), [Paragraph(_joined(paragraph)) for paragraph in methods]),
        Section(tr("The model"), specified),
        Section(tr("References"), [Paragraph(reference, "reference") for reference in cited]),
    ]
    byline = tr("Made with Calibrant {version} on {date}").format(version=__version__, date=date.today())
    report = Report(
        spec.title or (tr("Calibration report") if run else tr("Decision report")),
        byline,
        [each for each in sections if each.blocks],
    )
    return report.with_log_axes() if log_axes else report


def _appraisal(appraisal: Appraisal, diagram: Iterable[Block], evidence: list[Section]) -> Iterator[Section]:
    """From the question to the evidence, the answer and the doubts about it."""
    yield Section(tr("The decision problem"), [*parts.problem_blocks(appraisal), *diagram])
    yield Section(tr("Inputs"), list(parts.input_blocks(appraisal)))
    yield from evidence
    has_draws = appraisal.is_probabilistic
    for title, blocks in (
        (tr("Base case"), parts.base_case_blocks(appraisal)),
        (tr("Probabilistic results") if has_draws else tr("Outcomes"), _decision(appraisal)),
        (tr("How certain the decision is"), _uncertainty(appraisal)),
        (tr("Deterministic sensitivity analyses"), parts.sensitivity_blocks(appraisal)),
        (tr("Scenarios and subgroups"), parts.scenario_blocks(appraisal)),
        (tr("What research would be worth"), research_blocks(appraisal)),
        (tr("Budget impact"), parts.budget_blocks(appraisal)),
    ):
        yield Section(title, _without_new_runs(blocks))


def _calibration(run: Run) -> list[Block]:
    return [
        *_estimates(run),
        *_without_new_runs(_fit(run)),
        *_without_new_runs(_residuals(run)),
        *_draws(run),
    ]


def _summary(run: Run | None, appraisal: Appraisal | None) -> Iterator[Block]:
    verdict = run.result.verdict if run else Verdict(())
    calibration = _verdict_box(tr("The verdict on the calibration: {grade}"), verdict)
    # A doubt comes before the figures that it applies to.
    if verdict.tone is not Grade.GOOD or not appraisal:
        yield calibration
    if not appraisal:
        return
    own = [finding for finding in appraisal.verdict.findings if finding not in verdict.findings]
    doubts = [say(each.message) for each in own if each.tone is not Grade.GOOD]
    compared = [comparison(appraisal, strategy) for strategy in range(1, len(appraisal.names))]
    if appraisal.decision.is_economic:
        yield Box(tr("The decision"), [_joined(conclusion(appraisal)), *doubts], appraisal.verdict.tone)
        if appraisal.is_probabilistic:
            others = range(1, len(appraisal.names))
            yield Paragraph(_joined(each for at in others for each in in_base_case(appraisal.base_case, at)))
            yield Paragraph(tr("On average over the draws:"), "point")
        for against, *points in (map(say, each) for each in compared):
            yield Paragraph(against, "point" if points else "", points)
    else:
        yield Box(tr("Scenarios"), [*map(_joined, compared), *doubts], appraisal.verdict.tone)
    notes = _joined([*counting(appraisal), *(each.message for each in own if each.tone is Grade.GOOD)])
    yield Paragraph(f"{appraisal.decision.entry.note} {notes}".strip())
    if run and verdict.tone is Grade.GOOD:
        yield calibration


def _verdict_box(heading: str, verdict: Verdict) -> Box:
    lines = [misfit_remark(verdict), *(say(finding.message) for finding in verdict.findings)]
    return Box(heading.format(grade=headline(verdict).lower()), list(filter(None, lines)), verdict.tone)


def _decision(appraisal: Appraisal) -> Iterator[Block]:
    against = tr("Differences from “{comparator}”").format(comparator=appraisal.names[0])
    is_economic, has_draws = appraisal.decision.is_economic, appraisal.is_probabilistic
    if is_economic and has_draws:
        yield Tabular(
            tr("Costs, effects and incremental cost-effectiveness ratios"),
            strategies_sheet(appraisal),
            tr(
                "Each ICER is the added cost for each added unit of effect, against the next cheaper "
                "strategy that is not dominated. Added net benefit is the worth of the added effect, at the "
                "threshold, less the added cost, against the comparator."
            ),
        )
    is_new = has_draws or not is_economic or bool(appraisal.decision.outcome_names[2:])
    if is_new:
        yield Tabular(against, outcomes_sheet(appraisal, differences=True))
    if is_new and (amounts := outcomes_sheet(appraisal, differences=False)).rows:
        yield Tabular(tr("Outcomes under each strategy"), amounts)
    note = tr(
        "Each small dot is one draw. Below the dashed line, a strategy is better value than the comparator."
    )
    if is_economic:
        yield Figure(tr("The cost-effectiveness plane"), charts.plane_chart(appraisal), note * has_draws)
    # An appraisal's states are in its cohort trace.
    for quantity in appraisal.decision.entry.projections if is_economic else quantities(appraisal):
        projection = project(appraisal, quantity)
        note = tr("Bands hold 95% of the draws.") if appraisal.is_probabilistic else ""
        if projection.failures:
            note += " " + tr("{count} draws failed, and are left out.").format(count=projection.failures)
        caption = tr("Projection of {quantity}").format(quantity=charts.projection_title(appraisal, quantity))
        yield Figure(caption, replace(charts.projection_chart(appraisal, projection), columns=2), note, 0.37)


def _uncertainty(appraisal: Appraisal) -> Iterator[Block]:
    if not (appraisal.is_probabilistic and appraisal.decision.is_economic):
        return
    note = tr(
        "The frontier marks the strategy with the highest mean net benefit, which need not be the likeliest "
        "best."
    )
    yield Figure(
        tr("The probability that each strategy is best"), charts.acceptability_chart(appraisal), note, 0.37
    )
    note = tr("Lines are means, and bands hold 95% of the draws.")
    yield Figure(tr("Net benefit against the comparator"), charts.benefit_chart(appraisal), note, 0.37)
    note = tr(
        "The most that it would be worth paying to remove the uncertainty in all parameters, or in one."
    )
    yield Figure(tr("The value of information"), charts.information_chart(appraisal), note, 0.37)
    yield Tabular(tr("The value of knowing each parameter"), evppi_sheet(appraisal))


def _estimates(run: Run) -> Iterator[Block]:
    if np.isfinite(run.result.estimate).all():
        yield Tabular(tr("Estimates"), summary_sheet(run), figures_text(run).replace("\n", " "))
    else:
        yield Paragraph(tr("The run ended with no estimate."))


def _fit(run: Run) -> Iterator[Block]:
    if np.isfinite(run.result.estimate).all() and (targets := plottable(run.model)):
        chart = fit_chart(run.model, predicting_sets(run.model, run.result, BAND_SETS), "")
        shown = tr("The first {count} targets.").format(count=MOST_PANELS) * (len(targets) > MOST_PANELS)
        height = 0.37 if len(chart.panels) < 3 else 0.8
        yield Figure(tr("The model against the targets"), chart, shown, height, may_be_log=True)
        if sum(len(target.observed) for target in run.model.targets) <= MOST_LISTED:
            note = tr("The interval is that of the model’s value, without the noise of an observation.")
            yield Tabular(tr("The targets’ values"), _target_values(run), note)


def _target_values(run: Run) -> Sheet:
    table = fit_by_row(run.model, run.result)
    is_alone = ~table["target"].duplicated(keep=False)
    table = table.assign(group=table["group"].replace("", None), x=table["x"].mask(is_alone))
    headers = {"target": tr("Target"), "group": tr("Group"), "x": tr("At"), "observed": tr("Observed")}
    return sheet_of(table, headers | {"fitted": tr("Model"), "lower": "2.5%", "upper": "97.5%"})


def _residuals(run: Run) -> Iterator[Block]:
    """The figure of residuals, with those of the targets that are missed first."""
    if not np.isfinite(run.result.estimate).all():
        return
    missed = run.result.verdict.missed_targets
    found = sorted(
        filter(None, quantile_residuals(run.model, run.result)),
        key=lambda each: each.target.name not in missed,
    )
    if shown := found[:MOST_TARGETS]:
        some = tr("{count} of {total} targets").format(count=len(shown), total=len(found))
        caption = f"{tr('Residuals')} ({some})" if len(found) > len(shown) else tr("Residuals")
        yield Figure(caption, residual_chart(run.model, shown), explanation(), 0.12 + 0.24 * len(shown))


def _draws(run: Run) -> Iterator[Block]:
    names = run.model.names[:MOST_PAIRED]
    shown = tr("The first {count} parameters.").format(count=len(names)) * (len(run.model.names) > len(names))
    if run.result.posterior is None and run.result.covariance is None:
        return
    chart = pairs_chart(run, range(len(names)), whole_prior=False)
    yield Figure(chart.title, chart, shown, 0.3 + 0.1 * len(names))
    if isinstance(run.outcome, Chains):
        chart = rank_chart(names, run.outcome.draws[:, :, : len(names)])
        yield Figure(
            tr("The ranks of each chain’s draws"),
            chart,
            f"{tr('Chains that agree are level.')} {shown}",
            0.14 + 0.12 * len(names),
        )


def _without_new_runs(blocks: Iterator[Block]) -> list[Block]:
    """The blocks that can be made without running a simulator that has not been allowed to run."""
    made: list[Block] = []
    try:
        made.extend(blocks)
    except NeedsRuns:
        made.append(Paragraph(tr("Figures that need further runs of the simulator are left out."), "note"))
    return made


def _joined(sentences: Iterable[Message]) -> str:
    return " ".join(map(say, sentences))
