"""The array interface of arviz-stats, imported on first use because it brings in scipy.stats."""

from typing import Any


def array_stats() -> Any:
    from arviz_stats.base import array_stats

    return array_stats
