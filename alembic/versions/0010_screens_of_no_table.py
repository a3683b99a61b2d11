"""Screens that concern no table were kept with the first, and now have a key of their own."""

from alembic import op
from sqlalchemy import text

revision = "0010"
down_revision = "0009"

_QUESTIONS = ("forget", "season", "rematch", "revoid", "confirm")


def upgrade() -> None:
    of_no_table = [
        "kind = 'champion'",
        "kind = 'page' AND payload NOT LIKE '%\"rules\"%' AND payload NOT LIKE '%\"crib\"%'",
        "kind = 'result' AND payload LIKE '%\"written\"%'",
        *(rf"key LIKE 'ask\:{act}\:%'" for act in _QUESTIONS),
    ]
    condition = " OR ".join(f"({each})" for each in of_no_table)

    op.execute(text(f"UPDATE screens SET key = key || '@0' WHERE key NOT LIKE '%@%' AND ({condition})"))
