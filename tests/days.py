"""Dates as days since 1970, by the standard library."""

from datetime import date


def day(*parts):
    return (date(*parts) - date(1970, 1, 1)).days


def monday(year, week):
    return (date.fromisocalendar(year, week, 1) - date(1970, 1, 1)).days
