import pytest

from engine.messages import InputError
from engine.project.schema import DataEntry
from engine.tables.readers.reading import table_from_bytes


@pytest.fixture
def read():
    """A table from a file's text or bytes, and the settings of its entry."""

    def table(content, file="cases.csv", **settings):
        data = content.encode() if isinstance(content, str) else content
        return table_from_bytes("cases", DataEntry(file=file, **settings), data)

    return table


@pytest.fixture
def column(read):
    """A table whose column x holds these cells."""
    return lambda *cells, **settings: read("id,x\n" + "".join(f'r,"{cell}"\n' for cell in cells), **settings)


@pytest.fixture
def refusal():
    """The `InputError` that a call raises."""

    def error(function, *arguments, **settings):
        with pytest.raises(InputError) as raised:
            function(*arguments, **settings)
        return raised.value

    return error
