"""Methods that Qt calls."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Method = TypeVar("Method", bound=Callable[..., Any])


def qt_override(method: Method) -> Method:
    """Reports an exception in a method that replaces one of Qt's, as one in a slot is reported.

    None may reach PySide, which in 6.12 can crash on it (in `storePythonOverrideErrorOrPrint`).
    """

    @wraps(method)
    def reporting(*arguments: Any, **named: Any) -> Any:
        try:
            return method(*arguments, **named)
        except Exception as error:
            sys.excepthook(type(error), error, error.__traceback__)
            return None  # Where Qt wants a value, PySide warns and gives it a default.

    return cast(Method, reporting)
