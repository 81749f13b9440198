"""The commands and their options. Each names its function, which is imported only if it is used."""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import Any

from engine import __version__

COMMANDS = {
    "check": ("checking.check", "Look for mistakes in a project, and list how its tables are read."),
    "fit": ("fitting.fit", "Calibrate a project, and write the run to a folder."),
    "resume": ("fitting.resume", "Take a stopped or interrupted run to its end, in its own folder."),
    "show": ("inspecting.show", "Print a run's summary and verdict."),
    "extend": ("fitting.extend", "Go on from a run, with more draws or a larger budget."),
    "update": ("fitting.update", "Read a run's tables again, refit from that run, and say what changed."),
    "refit": ("fitting.refit", "Fit a run's project again, with some targets kept for validation only."),
    "reweight": ("fitting.reweight", "See a run under other priors."),
    "thin": ("fitting.thin", "Drop the first draws of each chain, and thin the rest."),
    "simulate": ("fitting.simulate", "Write a project whose targets are simulated from true values."),
    "profile": ("inspecting.profile", "Profile likelihoods and their intervals."),
    "intervals": (
        "inspecting.intervals",
        "Credible intervals beside curvature ones, and as shares of the priors'.",
    ),
    "correlations": ("inspecting.correlations", "The correlations between the parameters."),
    "targets": ("inspecting.targets", "The fit to each target."),
    "predict": ("inspecting.predict", "A posterior predictive check of a run, or a prior one of a project."),
    "evaluate": ("inspecting.evaluate", "Summarise any expression over a run's draws."),
    "compare": ("inspecting.compare", "Compare runs by AIC, LOO and evidence."),
    "survival": ("survival.survival", "Fit every survival family to a target's times."),
    "rebuild": ("survival.rebuild", "Rebuild patients' times from a digitised survival curve."),
    "curves": ("forecasting.curves", "States, equations, arrows and R(t) over time, with bands."),
    "states": ("forecasting.states", "A stochastic model’s hidden states, filtered and smoothed."),
    "forecast": ("forecasting.forecast", "Forecast the observations that follow the data."),
    "backtest": ("forecasting.backtest", "Refit up to earlier times, and score the forecasts from there."),
    "decide": ("deciding.decide", "Compare the strategies of [decision], with or without a calibration."),
    "export": ("deciding.export", "Write a run's tables as CSV files, or as a workbook."),
    "report": ("deciding.report", "Write a run's report, as HTML, PDF or Word."),
    "pack": ("packing.pack", "Pack a project with its data and runs into one file."),
    "unpack": ("packing.unpack", "Unpack such a file into a new folder."),
}
_SOURCES = {
    **dict.fromkeys(("check", "fit", "survival", "pack"), "PROJECT"),
    **dict.fromkeys(("simulate", "predict", "decide", "export", "report"), "PROJECT_OR_RUN"),
    "unpack": "FILE",
    "rebuild": "CURVE",
}
"""What a command takes first, if that is not a run."""


def parser() -> ArgumentParser:
    top = ArgumentParser(
        prog="calibrant",
        description="Calibrate models to data. With no command, or only a project, the window opens. "
        "“calibrant self-test” checks the installation.",
        epilog="Exit status: 0, the verdict is good; 3, it is not; 2, bad input; 1, a fault in Calibrant.",
    )
    top.add_argument("--version", action="version", version=f"calibrant {__version__}")
    choices = top.add_subparsers(required=True, metavar="COMMAND")
    commands = {}
    for name, (action, help) in COMMANDS.items():
        command = commands[name] = choices.add_parser(name, help=help, description=help)
        command.set_defaults(action=action)
        command.add_argument("source", type=Path, metavar=_SOURCES.get(name, "RUN"))
    _add_options(commands)
    return top


def _add_options(commands: dict[str, ArgumentParser]) -> None:
    def add(names: str, option: str, help: str | None = None, **settings: Any) -> None:
        for name in names.split():
            commands[name].add_argument(option, help=help, **settings)

    flag, count = partial(add, action="store_true"), partial(add, type=int, metavar="N")
    repeated, out = partial(add, action="append", default=[]), partial(add, type=Path, required=True)
    running = " ".join(name for name in COMMANDS if name not in ("pack", "unpack", "rebuild"))
    deciding, folder = "decide export report", "a new or empty folder"
    tables = "profile intervals correlations targets predict evaluate compare"

    flag(running, "--allow-code", "let the project's simulator run")
    add(running, "--cluster", "a Dask scheduler to send batches to", metavar="ADDRESS")
    out("fit extend update refit reweight thin simulate decide unpack", "--out", folder, metavar="DIR")
    out("survival", "--out", folder, metavar="DIR", required=False)
    out(tables, "--out", "a new CSV file for the table", metavar="FILE", required=False)
    out("export", "--out", f"{folder}, or a new .xlsx file", metavar="DIR_OR_FILE")
    out("report", "--out", "a new .html, .pdf or .docx file", metavar="FILE")
    out("pack", "--out", "a new .calibrant file", metavar="FILE")

    add(
        "fit extend update refit",
        "--method",
        "such as newton, imis or nuts; fit uses auto by default",
        metavar="M",
    )
    repeated("fit extend update refit", "--set", "a setting of the method", metavar="KEY=VALUE")
    count(
        "fit resume update", "--workers", "threads, or a simulator's processes; one for each core by default"
    )
    repeated("fit", "--start", "every parameter in order; once for each chain", metavar="A,B,...")
    count("fit simulate predict", "--seed", "of the random numbers", default=1)
    add("update", "--project", "the project with the new data; by default the run's own source", type=Path)
    repeated("refit", "--without", metavar="TARGET")
    add("reweight", "--prior", action="append", required=True, metavar="NAME=PRIOR")
    count("thin", "--burn-in", "draws to drop from each chain", default=0)
    count("thin", "--every", "keep one draw in this many", default=1)
    repeated("simulate", "--at", "a true value; a run's estimate by default", metavar="NAME=VALUE")

    flag("check", "--json", "print one JSON object")
    add("profile", "names", "all of them by default", nargs="*", metavar="PARAMETER")
    flag("targets", "--rows", "a line for each observation")
    flag("predict", "--prior", "draw from a run's priors")
    add("evaluate", "expressions", nargs="+", metavar="EXPRESSION")
    add("compare", "others", nargs="+", type=Path, metavar="RUN")
    flag("compare", "--estimates", "the estimates side by side")
    add("survival", "--target", "the first with event times by default", metavar="NAME")
    repeated(
        "survival",
        "--family",
        "such as weibull or spline-hazard-1; the standard seven by default",
        metavar="NAME",
    )
    flag("survival", "--splines", "add the splines with 1 to 3 inner knots")
    flag("survival", "--together", "one model of all groups, with the target's covariates")
    repeated("survival", "--landmark", "a time at which to give the survival", type=float, metavar="T")
    out("rebuild", "--out", "a new CSV file", metavar="FILE")
    add("rebuild", "--at-risk", "a table of the numbers at risk", type=Path, metavar="FILE")
    repeated("rebuild", "--patients", "how many began, if there is no such table", metavar="[ARM=]N")
    repeated("rebuild", "--events", "how many events there were in all", metavar="[ARM=]N")
    for column in ("time", "survival", "arm"):
        add("rebuild", f"--{column}", "the curve's column, where that is not plain", metavar="COLUMN")
    add("survival", "--horizon", "the end of follow-up by default", type=float, metavar="T")

    out("curves", "--out", "a new CSV file", metavar="FILE")
    out("states forecast backtest", "--out", folder, metavar="DIR")
    add("curves", "expressions", "such as I, 'S -> E' or Rt", nargs="*", metavar="EXPRESSION")
    add("curves forecast", "--until", "a time or a date", metavar="T")
    add("curves", "--every", "the time between points, in which an arrow's moves are counted", metavar="D")
    add("curves", "--infected", "the infected states, for Rt and R0", metavar="E,I,...")
    flag("curves", "--by-level", "a curve for each stratum too")
    add("forecast backtest", "--ahead", "how far beyond the last observation", metavar="D")
    add("forecast backtest", "--along", "the column of times", metavar="COLUMN")
    repeated("forecast", "--level", "give the chance of passing it", metavar="[TARGET=]VALUE")
    repeated("forecast", "--given", "a column's future value", metavar="COLUMN=VALUE")
    add("forecast", "--location", "for the hub's table", metavar="NAME")
    repeated("backtest", "--cutoff", "a time or a date; four are chosen by default", metavar="T")
    count("states", "--particles", "also write the courses of a filter with so many")
    count("curves states forecast", "--seed", "the run's by default")
    add("curves states forecast backtest", "--project", "an edit of the run's project", type=Path)
    flag("curves states forecast backtest", "--decimal-comma", "write 0,5;1,5 in CSV files")

    add(deciding, "--project", "an edit of the run's project, to take the decision from", type=Path)
    repeated(deciding, "--at", "hold a parameter, or change a constant", metavar="NAME=VALUE")
    count(deciding, "--draws", "of the decision; up to 10,000 by default")
    count(deciding, "--seed", "of the decision; the run's by default")
    count("decide", "--cycle", "that of the transition matrices; the first by default")
    flag("export report", "--no-decision", "the calibration alone")
    flag("report", "--log-axes", "draw the fit, the curves and forecasts on log axes")
    flag("decide export", "--decimal-comma", "write 0,5;1,5 in CSV files")
    repeated("pack", "--run", "a run's folder to add", type=Path)
    flag("pack", "--no-runs", "leave out the runs that the window keeps")
