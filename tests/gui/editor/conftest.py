from tests.journeys.conftest import examples, user  # noqa: F401
