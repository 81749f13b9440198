import pytest

from engine.tables.readers.reading import table_from_bytes
from engine.tables.schema import DataEntry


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
def answered(read):
    """The table once a question has this answer."""

    def table(unclear, question, choice):
        return read(unclear.content, **question.answer(unclear.entry, choice))

    return table
