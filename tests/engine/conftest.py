import pytest

from engine.messages import InputError


@pytest.fixture
def refusal():
    """The `InputError` that a call raises."""

    def error(function, *arguments, **settings):
        with pytest.raises(InputError) as raised:
            function(*arguments, **settings)
        return raised.value

    return error
