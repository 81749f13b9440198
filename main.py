"""The entry point: the window, or a command."""

import atexit
import gc
import multiprocessing
import os
import sys
from pathlib import Path


def main() -> int:
    multiprocessing.freeze_support()
    # A windowed program on Windows has none, and libraries write to them unasked.
    sys.stdout = sys.stdout or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    sys.stderr = sys.stderr or sys.stdout
    # BLAS reads these as it loads. With one thread, results do not depend on the number of cores.
    for library in ("OPENBLAS", "MKL", "OMP"):
        os.environ[f"{library}_NUM_THREADS"] = "1"
    os.environ["VECLIB_MAXIMUM_THREADS"] = "1"

    arguments = sys.argv[1:]
    if getattr(sys, "frozen", False) and arguments[:1] == ["simulator-host"]:
        from engine.simulator.host import serve

        serve(arguments[1])

    from engine import cli

    if arguments == ["self-test"]:
        from gui.shell import self_test

        cli.prepare_streams()
        return self_test.main()
    if cli.asks_for_window(arguments):
        from gui.shell import app

        return app.main(Path(arguments[0]) if arguments else None)
    # Searching the libraries' objects for garbage, as they load and again at exit, would take 0.2 s.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    if arguments[:1] == ["report"]:
        from gui.report.headless import write_report

        return cli.main(arguments, write_report)
    return cli.main(arguments)


if __name__ == "__main__":
    sys.exit(main())
