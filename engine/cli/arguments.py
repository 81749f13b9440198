"""The commands and their options. Each names its function, which is imported only if it is used."""

from argparse import ArgumentParser
from pathlib import Path

from engine import __version__

COMMANDS = {
    "check": ("checking.check", "Look for mistakes in a project, and list how its tables are read."),
    "fit": ("fitting.fit", "Calibrate a project, and write the run to a folder."),
    "resume": ("fitting.resume", "Take a stopped or interrupted run to its end, in its own folder."),
    "show": ("inspecting.show", "Print a run's summary and verdict."),
    "extend": ("fitting.extend", "Go on from a run, with more draws or a larger budget."),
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
    "survival": ("inspecting.survival", "Fit every survival family to a target's times."),
    "decide": ("deciding.decide", "Compare the strategies of [decision] over a run's draws."),
    "export": ("deciding.export", "Write a run's tables as CSV files, or as a workbook."),
    "report": ("deciding.report", "Write a run's report, as HTML or PDF."),
    "pack": ("packing.pack", "Pack a project with its data and runs into one file."),
    "unpack": ("packing.unpack", "Unpack such a file into a new folder."),
}
_ON_PROJECTS = ("check", "fit", "survival")
_ON_EITHER = ("simulate", "predict")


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
        if action.startswith("packing"):
            _add_packing_options(name, command)
            continue
        kind = "PROJECT" if name in _ON_PROJECTS else "PROJECT_OR_RUN" if name in _ON_EITHER else "RUN"
        command.add_argument("source", type=Path, metavar=kind)
        command.add_argument("--allow-code", action="store_true", help="let the project's simulator run")
        command.add_argument("--cluster", metavar="ADDRESS", help="a Dask scheduler to send batches to")
        if action.startswith("deciding"):
            _add_decision_options(name, command)
        elif action.startswith("inspecting") and name not in ("show", "survival"):
            command.add_argument("--out", type=Path, metavar="FILE", help="a new CSV file for the table")
        elif name not in ("check", "show", "resume"):
            required = name != "survival"
            command.add_argument(
                "--out", type=Path, metavar="DIR", required=required, help="a new or empty folder"
            )
    commands["check"].add_argument("--json", action="store_true", help="print one JSON object")
    _add_run_options(commands)
    _add_table_options(commands)
    return top


def _add_run_options(commands: dict[str, ArgumentParser]) -> None:
    for name in ("fit", "extend", "refit"):
        command = commands[name]
        command.add_argument(
            "--method", metavar="M", help="such as newton, imis or nuts; fit uses auto by default"
        )
        _add_repeated(command, "--set", "KEY=VALUE", "a setting of the method")
    for name in ("fit", "resume"):
        _add_count(
            commands[name], "--workers", "threads, or a simulator's processes; one for each core by default"
        )
    _add_repeated(commands["fit"], "--start", "A,B,...", "every parameter in order; once for each chain")
    for name in ("fit", "simulate", "predict"):
        _add_count(commands[name], "--seed", "of the random numbers", 1)
    _add_repeated(commands["refit"], "--without", "TARGET")
    commands["reweight"].add_argument("--prior", action="append", required=True, metavar="NAME=PRIOR")
    _add_count(commands["thin"], "--burn-in", "draws to drop from each chain", 0)
    _add_count(commands["thin"], "--every", "keep one draw in this many", 1)
    _add_repeated(commands["simulate"], "--at", "NAME=VALUE", "a true value; a run's estimate by default")


def _add_decision_options(name: str, command: ArgumentParser) -> None:
    kind, place = {
        "decide": ("DIR", "a new or empty folder"),
        "export": ("DIR_OR_FILE", "a new or empty folder, or a new .xlsx file"),
        "report": ("FILE", "a new .html or .pdf file"),
    }[name]
    command.add_argument("--out", type=Path, metavar=kind, required=True, help=place)
    command.add_argument(
        "--project",
        type=Path,
        metavar="PROJECT",
        help="an edit of the run's project, to take the decision from",
    )
    _add_repeated(command, "--at", "NAME=VALUE", "hold a parameter, or change a constant")
    _add_count(command, "--draws", "of the decision; up to 10,000 by default")
    _add_count(command, "--seed", "of the decision; the run's by default")
    if name != "decide":
        command.add_argument("--no-decision", action="store_true", help="the calibration alone")
    if name != "report":
        command.add_argument("--decimal-comma", action="store_true", help="write 0,5;1,5 in CSV files")


def _add_packing_options(name: str, command: ArgumentParser) -> None:
    command.set_defaults(allow_code=False, cluster=None)
    if name == "unpack":
        command.add_argument("source", type=Path, metavar="FILE")
        command.add_argument("--out", type=Path, metavar="DIR", required=True, help="a new or empty folder")
        return
    command.add_argument("source", type=Path, metavar="PROJECT")
    command.add_argument("--out", type=Path, metavar="FILE", required=True, help="a new .calibrant file")
    command.add_argument("--run", type=Path, action="append", default=[], help="a run's folder to add")
    command.add_argument("--no-runs", action="store_true", help="leave out the runs that the window keeps")


def _add_table_options(commands: dict[str, ArgumentParser]) -> None:
    commands["profile"].add_argument("names", nargs="*", metavar="PARAMETER", help="all of them by default")
    commands["targets"].add_argument("--rows", action="store_true", help="a line for each observation")
    commands["predict"].add_argument("--prior", action="store_true", help="draw from a run's priors")
    commands["evaluate"].add_argument("expressions", nargs="+", metavar="EXPRESSION")
    commands["compare"].add_argument("others", nargs="+", type=Path, metavar="RUN")
    commands["compare"].add_argument("--estimates", action="store_true", help="the estimates side by side")
    commands["survival"].add_argument(
        "--target", metavar="NAME", help="the first with event times by default"
    )
    _add_repeated(commands["survival"], "--family", "NAME", "all seven by default")
    commands["survival"].add_argument(
        "--horizon", type=float, metavar="T", help="the end of follow-up by default"
    )


def _add_repeated(command: ArgumentParser, option: str, metavar: str, help: str | None = None) -> None:
    command.add_argument(option, action="append", default=[], metavar=metavar, help=help)


def _add_count(command: ArgumentParser, option: str, help: str, default: int | None = None) -> None:
    command.add_argument(option, type=int, default=default, metavar="N", help=help)
