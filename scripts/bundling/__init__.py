"""The parts of build.spec, and `python -m scripts.bundling`, which builds the bundle and packs it."""

from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[1]

Entry = tuple[str, str, str]
"""As PyInstaller lists a file: its place in the bundle, its source, and its kind."""
