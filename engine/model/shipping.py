"""A model as it travels to a cluster's worker: its project's text and tables, and any other observations."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from engine.arrays import Floats
from engine.project.project import Project, parse_project

Parcel = tuple[str, tuple[tuple[str, bytes], ...], tuple[bytes, ...] | None, int, bool, float]


def pack(project: Project, observed: Sequence[Floats] | None) -> Parcel:
    entries = project.spec.data
    files = {name: f"{place}{Path(entries[name].file).suffix}" for place, name in enumerate(entries)}
    data = {name: entries[name].model_copy(update={"file": file}) for name, file in files.items()}
    text = project.text_of(project.spec.model_copy(update={"data": data}))
    contents = tuple((file, project.tables[name].content) for name, file in files.items())
    given = None if observed is None else tuple(values.astype(float).tobytes() for values in observed)
    return text, contents, given, project.strictness, project.is_from_first_release, project.walks_reach


def unpack(parcel: Parcel) -> tuple[Project, list[Floats] | None]:
    text, files, observed, strictness, is_from_first_release, reach = parcel
    with TemporaryDirectory() as folder:
        for name, content in files:
            Path(folder, name).write_bytes(content)
        project = parse_project(text, Path(folder, "project.toml"), as_written=True)
        project = replace(
            project, strictness=strictness, is_from_first_release=is_from_first_release, walks_reach=reach
        )
    return project, None if observed is None else [np.frombuffer(values) for values in observed]
