from pathlib import Path

from scripts.settings_page import page


def test_the_page_of_settings_is_current():
    kept = (Path(__file__).parents[2] / "docs" / "settings.md").read_text(encoding="utf-8")
    assert kept == page(), "run: python -m scripts.settings_page > docs/settings.md"
