"""The evening that a moment belongs to."""

from datetime import date, datetime, timedelta

DAY_BEGINS = timedelta(hours=6)  # An evening goes on past midnight.


def evening_of(local: datetime) -> date:
    return (local - DAY_BEGINS).date()
