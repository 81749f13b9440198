"""Where this user's own records of simulators are kept: never in a project, which may come from anyone."""

import os
from pathlib import Path

import platformdirs

from engine.disk import OVERRIDE, user_folder


def consent_folder() -> Path:
    return user_folder() / "consent"


def evaluations_folder() -> Path:
    return Path(os.environ.get(OVERRIDE) or platformdirs.user_cache_dir("calibrant", False)) / "evaluations"
