"""A report's section on what further research would be worth."""

from collections.abc import Iterator
from dataclasses import replace

from engine.analysis.decision.appraisal import Appraisal
from engine.analysis.decision.research_answer import worth_in_words
from gui.charts.research import groups_sheet, studies_chart, studies_sheet
from gui.report.blocks import Block, Figure, Paragraph, Tabular
from gui.text import say, tr


def research_blocks(appraisal: Appraisal) -> Iterator[Block]:
    if not appraisal.values_research:
        return
    yield Paragraph(" ".join(map(say, worth_in_words(appraisal.research))))
    yield Tabular(tr("The value of perfect information on groups of parameters"), groups_sheet(appraisal))
    if appraisal.research.entry.studies:
        note = tr("The EVSI is the expected value of a study’s result. A dot marks the planned size.")
        yield Figure(
            tr("The value of studies by their size"), replace(studies_chart(appraisal), columns=2), note, 0.37
        )
        yield Tabular(tr("The value of sample information"), studies_sheet(appraisal))
