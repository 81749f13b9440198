"""Journeys use the same window and user as the tests of gui."""

from tests.gui.conftest import app, driver, examples, user  # noqa: F401
