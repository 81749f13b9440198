"""The entry point: the window, or a command."""

import multiprocessing
import os
import sys


def main() -> int:
    multiprocessing.freeze_support()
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
        from gui import self_test

        return self_test.main()
    if cli.asks_for_window(arguments):
        from pathlib import Path

        from gui import app

        return app.main(Path(arguments[0]) if arguments else None)
    if arguments[:1] == ["report"]:
        from gui.report.headless import write_report

        return cli.main(arguments, write_report)
    return cli.main(arguments)


if __name__ == "__main__":
    sys.exit(main())
