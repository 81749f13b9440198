"""What all entries of a project file share, whichever package defines them."""

from datetime import date
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict


def _as_expression(value: object) -> object:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, int | float) and not isinstance(value, bool):
        return repr(value)
    return value


def short_for(key: str) -> BeforeValidator:
    """Lets an entry be written as one text, which is then the value of this key."""
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str) else value)


Expression = Annotated[str, BeforeValidator(_as_expression)]
"""Text in the expression language. A bare number or date is one too."""


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, serialize_by_alias=True)
