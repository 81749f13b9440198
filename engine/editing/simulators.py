"""Setting a simulator up: its command as a line of text, and scripts to start from."""

import json
import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from string import Template

from engine.disk import relative_name
from engine.editing.entries import put, revised
from engine.messages import InputError
from engine.project.project import Project
from engine.project.schema import ProjectFile, SimulatorEntry
from engine.simulator.messages import SetUp
from engine.simulator.spec import OUTPUTS, PARAMETERS

_R = Template("""\
# Calibrant runs this with the names of two CSV files: parameter sets to read, and outputs to write.
files <- commandArgs(trailingOnly = TRUE)
sets <- read.csv(files[1], check.names = FALSE, encoding = "UTF-8")

# Put your model here. `p` is one parameter set, with the columns: $columns
# Return a row for each time that the targets read or, for outputs with no time, one row without t.
simulate <- function(p) {
  t <- 0:10
  data.frame(t = t, $outputs, check.names = FALSE)
}

outputs <- lapply(seq_len(nrow(sets)), function(i) {
  set.seed(sets[[".seed"]][i])
  cbind(.set = sets[[".set"]][i], simulate(sets[i, ]))
})
write.csv(do.call(rbind, outputs), files[2], row.names = FALSE)
""")

_PYTHON = Template('''\
"""Calibrant calls `simulate` with a table that has a row for each parameter set."""

import numpy as np
import pandas as pd


def simulate_one(p, rng):
    # Put your model here. `p` is one parameter set, with the columns: $columns
    # Return a row for each time that the targets read or, for outputs with no time, one row without t.
    # Take any random numbers from `rng`.
    t = np.arange(11)
    return pd.DataFrame({"t": t, $outputs})


def simulate(sets):
    return pd.concat(
        simulate_one(p, np.random.default_rng(p[".seed"])).assign(**{".set": p[".set"]})
        for p in sets.to_dict("records")
    )
''')


def words_of(line: str) -> list[str]:
    """A command's words. Quotes hold one together, and a backslash is just that, as in Windows's paths."""
    lexer = shlex.shlex(line, posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ""
    try:
        return list(lexer)
    except ValueError:
        raise InputError(SetUp.OPEN_QUOTE()) from None


def line_of(words: Sequence[str]) -> str:
    return " ".join(shlex.quote(word) if re.search(r"""[\s"']|^$""", word) else word for word in words)


def starter(suffix: str, parameters: Sequence[str], outputs: Sequence[str]) -> str:
    """A script to start from. It runs as it is: each output is the first parameter times t."""
    columns, names = (
        [json.dumps(name, ensure_ascii=False) for name in each] for each in (parameters, outputs)
    )
    template, pair, value = (
        (_PYTHON, "{}: {}", "p[{}] * t") if suffix == ".py" else (_R, "{} = {}", "p[[{}]] * t")
    )
    written = (pair.format(name, value.format(columns[0]) if columns else "t") for name in names)
    return template.substitute(columns=", ".join(columns), outputs=", ".join(written))


def with_script(project: Project, script: Path) -> Project:
    """Makes the simulator this R script, this Python file's `simulate`, or this program."""
    entry = project.spec.simulator or SimulatorEntry()
    is_python, is_r = script.suffix == ".py", script.suffix.lower() == ".r"
    program = ["Rscript", script.name] if is_r else [f"./{script.name}"]
    update = {
        "command": [] if is_python else [*program, PARAMETERS, OUTPUTS],
        "function": f"{script.name}:simulate" if is_python else None,
        "folder": _from(project.path.parent, script.parent),
    }
    return revised(project, put(project.spec, ("simulator",), entry.model_copy(update=update)))


def with_same_folder(spec: ProjectFile, old: Path, new: Path) -> ProjectFile:
    """The entries for a project file that moves to another folder, while its simulator stays.

    If its folder is gone, it is taken to have moved with the project.
    """
    if spec.simulator is None or old == new or not (old / spec.simulator.folder).is_dir():
        return spec
    return put(spec, ("simulator", "folder"), _from(new, old / spec.simulator.folder))


def _from(project_folder: Path, folder: Path) -> str:
    return relative_name(folder.resolve(), project_folder.resolve())
