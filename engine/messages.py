"""What the engine says to users: codes with arguments, so that the window can translate them.

Each package declares its sentences in a `Catalogue` in its own `messages.py`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from enum import Enum
from string import Formatter

Key = tuple[str | int, ...]
WINDOW_WORDING: dict[str, str] = {}
"""By a sentence's own template, which is what a stored run keeps."""


class Amount(str):
    """A number already written out. Its commas part thousands, which other languages mark otherwise."""


@dataclass(frozen=True)
class Message:
    """A sentence with its blanks filled in. An argument is text, a number or another message."""

    code: str
    template: str
    arguments: Mapping[str, "str | float | Message"] = field(default_factory=dict)

    def render(self, translate: Callable[[str], str] = str, grouper: str = ",") -> str:
        """The sentence as text. `grouper` stands between the thousands of a number."""
        parts = []
        for words, name, form, _ in Formatter().parse(translate(self.template)):
            value = "" if name is None else self.arguments[name]
            if isinstance(value, Message):
                value = value.render(translate, grouper)
            blank = format(value, form or "")
            is_words = isinstance(value, str) and not isinstance(value, Amount)
            parts += [words, blank if is_words else blank.replace(",", grouper)]
        return "".join(parts).strip()

    def for_window(self) -> "Message":
        """The sentence as the window words it, which names a control where this names a key of the file."""
        arguments = {
            name: value.for_window() if isinstance(value, Message) else value
            for name, value in self.arguments.items()
        }
        return Message(self.code, WINDOW_WORDING.get(self.template, self.template), arguments)

    def __str__(self) -> str:
        return self.render()


class Catalogue(Enum):
    """A set of sentences. A member's value is its English template; calling it fills the blanks.

    A sentence that names a key of the project file is given as a pair. The second is for the window, and
    names the control instead.
    """

    def __new__(cls, template: str, for_window: str = "") -> "Catalogue":
        member = object.__new__(cls)
        member._value_ = template
        if for_window:
            WINDOW_WORDING[template] = for_window
        return member

    def __call__(self, /, **arguments: str | float | Message) -> Message:
        return Message(self.code, str(self.value), arguments)

    @property
    def code(self) -> str:
        return self.name.lower()


class Hint(Catalogue):
    DID_YOU_MEAN = "Did you mean “{name}”?"
    CHOICES = "The choices are: {names}."
    REMOVE_SETTING = "Remove that setting"
    NO_HINT = ""


def suggest(name: str, known: Iterable[str]) -> Message:
    """The nearest known name to a mistyped one or, if there are few, all of them."""
    folded = {choice.casefold(): choice for choice in known}
    if close := get_close_matches(name.casefold(), folded, n=1):
        return Hint.DID_YOU_MEAN(name=folded[close[0]])
    if 0 < len(folded) <= 16:
        return Hint.CHOICES(names=", ".join(folded.values()))
    return Hint.NO_HINT()


@dataclass(frozen=True)
class Place:
    """Where a mistake is. Whatever is unknown stays empty."""

    key: Key = ()
    """The entry of the project file, such as `("targets", 0, "model")`."""
    expression: str = ""
    span: tuple[int, int] | None = None
    """The characters of `expression` that are at fault."""
    file: str = ""
    line: int | None = None
    """The line of `file`, or the row of a spreadsheet, counted from 1."""


class InputError(Exception):
    """A mistake in what the user gave. It is shown as a message, never as a traceback."""

    def __init__(self, message: Message, place: Place | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.place = place or Place()


@dataclass(frozen=True)
class Remedy:
    label: Message
    edits: Mapping[Key, object]
    """The new value of each entry; None removes it."""


class Remediable(InputError):
    """A mistake with the edits that would mend it, which the window offers as buttons."""

    def __init__(self, message: Message, place: Place, *remedies: Remedy) -> None:
        super().__init__(message, place)
        self.remedies = remedies


def needless(message: Message, place: Place) -> Remediable:
    """The mistake of a setting that does not apply, which is mended by removing it."""
    return Remediable(message, place, Remedy(Hint.REMOVE_SETTING(), {place.key: None}))


@contextmanager
def at_key(*key: str | int) -> Iterator[None]:
    """Give any mistake raised inside, if it has no key yet, this entry of the project file."""
    try:
        yield
    except InputError as error:
        if not error.place.key:
            error.place = replace(error.place, key=key)
        raise
