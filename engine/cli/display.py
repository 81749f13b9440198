"""Tables and verdicts on standard output, and progress on standard error."""

import errno
import shutil
import textwrap
from pathlib import Path

import pandas as pd

from engine.analysis.verdict.findings import Action, Fit, Grade, NextStep, Verdict
from engine.cli.messages import Terminal
from engine.cli.mistakes import printable
from engine.messages import Message
from engine.runs.run import Run
from engine.runs.updates import update_tables, what_changed

NOT_GOOD = 3
MOST_ROWS = 250
_WIDEST = 110
"""Characters in a line of prose, which is hard to read if it is longer."""


def say(text: object = "") -> None:
    try:
        print(printable(str(text)), flush=True)
    except OSError as error:
        if error.errno == errno.EINVAL:  # As Windows reports a closed pipe.
            raise BrokenPipeError from None
        raise


def written(path: Path, status: int = 0) -> int:
    """Says where the output is, and passes the exit status on."""
    say(Terminal.WRITTEN(path=str(path)))
    return status


def row_count(count: int) -> Message:
    return Terminal.ONE_ROW() if count == 1 else Terminal.ROWS(count=count)


def print_table(table: pd.DataFrame) -> None:
    """Prints its first rows in aligned columns, leaving out those with nothing in them."""
    columns = []
    for name, column in table.head(MOST_ROWS).items():
        cells = [_cell(str(name), value) for value in column]
        if any(cells):
            width = max(map(len, [str(name), *cells]))
            pad = str.rjust if pd.api.types.is_numeric_dtype(column) else str.ljust
            columns.append([pad(cell, width) for cell in (str(name), *cells)])
    for row in zip(*columns, strict=True):
        say("  ".join(row).rstrip())
    if len(table) > MOST_ROWS:
        say(Terminal.MORE_ROWS(count=len(table) - MOST_ROWS))


def print_run(run: Run) -> int:
    """Prints a run's summary and verdict, and returns the exit status."""
    result, outcome = run.result, run.outcome
    ran = Terminal.RAN(method=outcome.method, evaluations=outcome.evaluations, seconds=run.seconds["run"])
    compiling = run.seconds.get("compile", 0)
    say(Terminal.COMPILED(ran=ran, seconds=compiling) if compiling > max(run.seconds["run"], 1) else ran)
    for target in (each for each in run.model.targets if each.left_out):
        say(Terminal.TARGET(name=target.name, rows=row_count(len(target.observed)), left_out=target.left_out))
    say()
    print_table(result.summary)
    figures = {name: getattr(result, name) for name in ("log_likelihood", "log_evidence", "ess")}
    known = {name: value for name, value in (figures | dict(result.figures)).items() if value is not None}
    say()
    paragraph(", ".join(f"{name}={_cell(name, value)}" for name, value in known.items()))
    for table in update_tables(run).values():
        say()
        print_table(table)
    paragraph(" ".join(map(str, what_changed(run))))
    return print_verdict(result.verdict)


def print_verdict(verdict: Verdict) -> int:
    """Prints it, and returns the exit status, which judges the computation alone."""
    headline = Terminal.MISFIT if verdict.fit is Fit.MISFIT else Terminal.VERDICT
    say(headline(grade=verdict.grade.value))
    for finding in verdict.findings:
        paragraph(str(finding.message), "  - " if finding.tone is Grade.GOOD else "  ! ")
        if finding.next_step and (finding.tone is not Grade.GOOD or finding.next_step.method):
            paragraph(str(Terminal.NEXT(step=_step_text(finding.next_step))), "    ")
    return 0 if verdict.grade is Grade.GOOD else NOT_GOOD


def _step_text(step: NextStep) -> str:
    """A next step in words, with the command that takes it if there is one."""
    command = {
        Action.RUN: "fit",
        Action.EXTEND: "extend",
        Action.RESUME: "resume",
        Action.SHOW_PROFILES: "profile",
        Action.SHOW_PAIRS: "correlations",
        Action.SHOW_FIT: "targets",
        Action.SHOW_RESIDUALS: "targets",
    }.get(step.action)
    options = [f"--method {step.method}"] * bool(step.method)
    options += [f"--set {name}={value}" for name, value in step.settings.items()]
    options += ["--rows"] * (step.action is Action.SHOW_RESIDUALS)
    return f"{step.label} (calibrant {' '.join([command, '…', *options])})" if command else str(step.label)


def paragraph(text: str, lead: str = "") -> None:
    width = min(shutil.get_terminal_size((_WIDEST, 0)).columns, _WIDEST)
    for line in textwrap.TextWrapper(width, lead, " " * len(lead), break_on_hyphens=False).wrap(text):
        say(line)


def _cell(column: str, value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    return "" if value != value else format(value, {"ess": ".0f", "rhat": ".3f"}.get(column, ".7g"))
