"""Where this user's own records of simulators are kept: never in a project, which may come from anyone."""

import os
from pathlib import Path

import platformdirs

OVERRIDE = "CALIBRANT_USER_FOLDER"


def consent_folder() -> Path:
    return Path(os.environ.get(OVERRIDE) or platformdirs.user_data_dir("calibrant", False)) / "consent"


def evaluations_folder() -> Path:
    return Path(os.environ.get(OVERRIDE) or platformdirs.user_cache_dir("calibrant", False)) / "evaluations"
