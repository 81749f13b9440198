"""How soon a bundle shows its window and a first result, on a machine that has never run it.

Run it as `python -m benchmarks.first_launch dist/calibrant`, on Linux with xdotool, on a screen or under
Xvfb. Each launch has an empty home folder, and reads the bundle from the disk, not from memory.
"""

import os
import statistics
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from gui.state.kept_runs import NAME_FILE

REPEATS = 3
EXAMPLES = ("genetic-linkage", "boarding-school-flu", "tuberculosis")
PATIENCE_SECONDS = 120


@contextmanager
def launched(bundle: Path, *arguments: Path) -> Iterator[tuple[Path, float]]:
    """Gives the home folder, and the time of the launch."""
    os.sync()
    for path in filter(Path.is_file, bundle.rglob("*")):
        with path.open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    with TemporaryDirectory() as home:
        screen = {name: os.environ[name] for name in ("DISPLAY", "XAUTHORITY") if name in os.environ}
        began, environment = perf_counter(), {"HOME": home, "LANG": "C.UTF-8", **screen}
        with subprocess.Popen([bundle / "calibrant", *arguments], env=environment, cwd=home) as process:
            try:
                yield Path(home), began
            finally:
                process.kill()


def window_titled(pattern: str) -> str:
    deadline = perf_counter() + PATIENCE_SECONDS
    search = ["xdotool", "search", "--onlyvisible", "--name", pattern]
    while not (found := subprocess.run(search, capture_output=True, text=True).stdout):
        pause(deadline)
    return found.split()[0]


def pause(deadline: float) -> None:
    if perf_counter() > deadline:
        raise TimeoutError("The window did not get there.")
    sleep(0.02)


def seconds_to_window(bundle: Path) -> float:
    with launched(bundle) as (_, began):
        window_titled("^Calibrant$")
        return perf_counter() - began


def seconds_to_project_and_result(bundle: Path, example: str) -> tuple[float, float]:
    """Run is pressed as soon as the project is open. A run is named on the disk after it is shown."""
    with launched(bundle, bundle / "_internal" / "data" / example / "project.toml") as (home, began):
        window = window_titled(". Calibrant$")
        pressed = perf_counter()
        while not any(home.rglob(NAME_FILE)):
            if not any(home.rglob("run.json")):  # Until the model is ready, the key does nothing.
                subprocess.run(["xdotool", "windowfocus", window, "key", "ctrl+r"], check=True)
            pause(pressed + PATIENCE_SECONDS)
        return pressed - began, perf_counter() - pressed


def main() -> None:
    bundle = Path(sys.argv[1]).resolve()
    window = statistics.median(seconds_to_window(bundle) for _ in range(REPEATS))
    print(f"From launch to the window: {window:.2f} s (medians of {REPEATS})\n")
    print("| example | launch to open project | Run to result |\n|---|---|---|")
    for example in EXAMPLES:
        trials = [seconds_to_project_and_result(bundle, example) for _ in range(REPEATS)]
        cells = " | ".join(f"{statistics.median(column):.1f} s" for column in zip(*trials, strict=True))
        print(f"| {example} | {cells} |", flush=True)


if __name__ == "__main__":
    main()
