"""Dates, written as the player's language writes them. The system's locale plays no part."""

from datetime import date

from languages import tr, tr_in


def day_text(day: date) -> str:
    """
    >>> day_text(date(2025, 1, 5))
    '5 Jan 2025'
    """
    # Translators: Twelve short names for use in a date, with a comma between each two.
    month = tr("Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec").split(",")[day.month - 1]
    return tr_in("date", "{day} {month} {year}", day=day.day, month=month, year=day.year)


def month_day_text(day: date) -> str:
    """
    >>> month_day_text(date(2025, 1, 5))
    '5 January'
    """
    # Translators: Twelve names for use in a date, with a comma between each two.
    months = tr(
        "January,February,March,April,May,June,July,August,September,October,November,December"
    )
    return tr_in("date", "{day} {month}", day=day.day, month=months.split(",")[day.month - 1])
