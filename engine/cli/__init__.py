"""The command line. Nothing heavy is imported until a command needs it."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from engine.cli.arguments import COMMANDS, parser
from engine.cli.messages import Terminal
from engine.cli.mistakes import describe
from engine.messages import InputError, suggest

FAULT = 1
BAD_INPUT = 2
INTERRUPTED = 130
CUT_OFF = 141


def asks_for_window(arguments: Sequence[str]) -> bool:
    """Whether there are no arguments, or one that is a file's name and no command's."""
    if len(arguments) != 1:
        return not arguments
    word = arguments[0]
    return (
        word not in COMMANDS and not word.startswith("-") and (bool(Path(word).suffix) or Path(word).exists())
    )


def prepare_streams() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write to a file or a pipe in a code page, which has no Greek.
            is_own = os.name != "nt" or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=stream.encoding if is_own else "utf-8", errors="replace")


def main(arguments: Sequence[str], write_report: Callable[..., None] | None = None) -> int:
    """Runs a command, and returns its exit status. Reports need Qt, which the engine never imports."""
    prepare_streams()
    options = argparse.Namespace(source=None, allow_code=False, cluster=None, write_report=write_report)
    try:
        if arguments and arguments[0] not in COMMANDS and not arguments[0].startswith("-"):
            hint = suggest(arguments[0], COMMANDS)
            raise InputError(Terminal.NO_SUCH_COMMAND(name=arguments[0], hint=hint))
        parser().parse_args(arguments, options)
        module, function = options.action.split(".")
        command = getattr(import_module(f"engine.cli.{module}"), function)
        return int(import_module("engine.cli.permission").with_permission(command, options))
    except SystemExit as end:
        return int(end.code or 0)
    except InputError as error:
        print(describe(error, options.source), file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # The reader, such as `head`, has had enough. Python would flush once more.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CUT_OFF
    except Exception as error:
        return _report_fault(error)


def _report_fault(error: Exception) -> int:
    from engine.faults import Faults, details_of, log_fault

    log = log_fault(error)
    sentence = Faults.OUT_OF_MEMORY if isinstance(error, MemoryError) else Faults.OURS
    print(sentence(), Faults.LOGGED(path=str(log)) if log else details_of(error), sep="\n", file=sys.stderr)
    return FAULT
