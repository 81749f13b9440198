"""Saving a method's state as data: a JSON tree, with its arrays beside it, in one .npz file.

Loading runs nothing from the file. It can only build containers, arrays and the engine's own record classes.
It names those classes, so it serves one release only. What has to last is in results_format.py.
"""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from enum import Enum
from importlib import import_module
from math import prod
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel


def save_value(value: object, path: Path) -> None:
    packer = _Packer()
    tree = np.frombuffer(json.dumps(packer.pack(value)).encode(), dtype=np.uint8)
    # One pool for each element type: a path of 1,000 iterates would otherwise be 3,000 entries.
    pools: dict[str, Any] = {dtype: np.concatenate(parts) for dtype, parts in packer.pools.items()}
    with path.open("wb") as file:
        np.savez(file, allow_pickle=False, tree=tree, **pools)


def load_value(path: Path) -> Any:
    pools = load_arrays(path)
    return _unpack(json.loads(pools.pop("tree").tobytes()), pools)


def load_arrays(path: Path) -> dict[str, NDArray[Any]]:
    """An archive's arrays. Ours are never compressed, so one that would unpack to more is refused."""
    with ZipFile(path) as members:
        if sum(member.file_size for member in members.infolist()) > path.stat().st_size:
            raise BadZipFile
    with np.load(path, allow_pickle=False) as archive:
        return dict(archive)


class _Packer:
    def __init__(self) -> None:
        self.pools: dict[str, list[NDArray[Any]]] = defaultdict(list)
        self._sizes: dict[str, int] = defaultdict(int)
        self._seen: dict[int, tuple[NDArray[Any], list[Any]]] = {}

    def pack(self, value: Any) -> Any:
        """The value as JSON: a scalar stands for itself, and all else is a list that starts with its kind."""
        if isinstance(value, Enum):
            return ["member", _class_name(value), value.name]
        if isinstance(value, np.generic):
            return value.item()
        if value is None or isinstance(value, bool | int | float | str):
            return value
        if isinstance(value, np.ndarray):
            # The order in memory decides the order of sums, and so the last digit of what follows.
            is_transposed = value.ndim > 1 and abs(value.strides[0]) < abs(value.strides[-1])
            return ["transposed", self._array(value.T)] if is_transposed else self._array(value)
        if isinstance(value, np.random.Generator):
            return ["stream", value.bit_generator.state]
        if (names := _field_names(type(value))) is not None:
            return ["record", _class_name(value), {name: self.pack(getattr(value, name)) for name in names}]
        if isinstance(value, Mapping):
            return ["dict", [[self.pack(key), self.pack(item)] for key, item in value.items()]]
        if isinstance(value, tuple | list):
            return [type(value).__name__, [self.pack(item) for item in value]]
        raise TypeError(f"a {type(value).__name__} cannot be saved")

    def _array(self, array: NDArray[Any]) -> list[Any]:
        if id(array) not in self._seen:
            dtype = array.dtype.name
            self._seen[id(array)] = (array, ["array", dtype, self._sizes[dtype], array.shape])
            self.pools[dtype].append(array.ravel())
            self._sizes[dtype] += array.size
        return self._seen[id(array)][1]


def _unpack(node: Any, pools: Mapping[str, NDArray[Any]]) -> Any:
    match node:
        case ["member", name, member]:
            return _engine_class(name)[member]
        case ["array", dtype, offset, shape]:
            return pools[dtype][offset : offset + prod(shape)].reshape(shape).copy()
        case ["transposed", array]:
            return _unpack(array, pools).T
        case ["stream", state]:
            stream = np.random.default_rng(0)
            stream.bit_generator.state = state
            return stream
        case ["record", name, content]:
            return _engine_class(name)(**{key: _unpack(item, pools) for key, item in content.items()})
        case ["dict", pairs]:
            return {_unpack(key, pools): _unpack(item, pools) for key, item in pairs}
        case ["tuple", items]:
            return tuple(_unpack(item, pools) for item in items)
        case ["list", items]:
            return [_unpack(item, pools) for item in items]
        case list() | dict():
            raise ValueError("unknown kind of value")
    return node


def _field_names(kind: type) -> list[str] | None:
    """The fields of a class of records; None for any other class."""
    if is_dataclass(kind):
        return [field.name for field in fields(kind) if field.init]
    if issubclass(kind, BaseModel):
        return list(kind.model_fields)
    return list(kind._fields) if hasattr(kind, "_fields") else None


def _class_name(value: object) -> str:
    return f"{type(value).__module__}:{type(value).__qualname__}"


def _engine_class(name: str) -> Any:
    module, _, attribute = name.partition(":")
    kind = getattr(import_module(module), attribute) if module.startswith("engine.") else None
    ours = isinstance(kind, type) and kind.__module__ == module
    if not (kind and ours and (issubclass(kind, Enum) or _field_names(kind) is not None)):
        raise ValueError(f"{name} is not one of the engine's records")
    return kind
