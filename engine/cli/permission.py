"""What `--allow-code` and `--cluster` let a command do."""

import signal
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from engine.cli.display import print_table, say
from engine.cli.messages import Terminal
from engine.messages import InputError, Place
from engine.model.model import Model
from engine.runs.trial import try_one_run
from engine.simulator.messages import SetUp
from engine.simulator.programs import find_program
from engine.simulator.session import permitted
from engine.simulator.simulator import NeedsRuns
from engine.simulator.spec import require_present

_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


def with_permission(command: Callable[[Namespace], int], options: Namespace) -> int:
    if not options.allow_code and options.cluster is None:
        try:
            return command(options)
        except NeedsRuns as error:
            raise InputError(Terminal.ADD_ALLOW_CODE(reason=error.message)) from None
    workers = getattr(options, "workers", None)
    with ExitStack() as stack:
        # A simulator's processes are a group of their own, which a signal to ours would leave running.
        for ending in _ENDINGS:
            if signal.getsignal(ending) is signal.SIG_DFL:
                stack.callback(signal.signal, ending, signal.signal(ending, signal.default_int_handler))
        stack.enter_context(permitted(lambda _: options.allow_code, workers, options.cluster))
        return command(options)


def describe_simulator(model: Model, tries: bool) -> None:
    assert model.simulator
    spec = model.simulator.spec
    require_present(spec, model.simulator.entry)
    say(Terminal.SIMULATOR(command=str(spec)))
    say(Terminal.SIMULATOR_FILES(names=", ".join(spec.files)))
    if not tries:
        if spec.command and not find_program(spec.command[0], Path(spec.folder)):
            say(SetUp.NO_SUCH_PROGRAM(name=spec.command[0]))
        say(Terminal.NOT_TRIED())
        return
    trial = try_one_run(model)
    say(trial.words.rstrip())
    print_table(trial.outputs)
    if trial.fault:
        raise InputError(trial.fault, Place(("simulator",)))
    say(Terminal.TRIED(seconds=trial.seconds))
