"""Sheets get screens and a deadline of their own, and only the newest answers to them are kept up."""

import json
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

_LIVE_ANSWERS = 3


def upgrade() -> None:
    op.add_column("groups", sa.Column("sheets_due", sa.Double()))
    for screen, payload in _run(
        "SELECT id, payload FROM screens WHERE key LIKE :key", key="ask:confirm:%"
    ).all():
        number = json.loads(payload)["sheet"]["number"]
        _run(
            "UPDATE screens SET key = :key, kind = 'sheet', player_id = NULL, payload = :payload,"
            " due_at = CASE WHEN wanted > shown THEN due_at END WHERE id = :id",
            id=screen,
            key=f"sheet:{number}@0",
            payload=json.dumps({"numbers": [number, 0]}),
        )
    for group, data in _run("SELECT group_id, data FROM sheets").all():
        for column in "sheets_due", "deadline":
            _run(
                f"UPDATE groups SET {column} = :due WHERE id = :id AND ({column} IS NULL OR {column} > :due)",
                id=group,
                due=json.loads(data)["due_at"],
            )
    _convert_answers()


def _convert_answers() -> None:
    answers = _run(
        "SELECT id, group_id, payload, wanted > shown FROM screens"
        " WHERE kind = 'result' AND payload LIKE '%\"written\"%' ORDER BY id DESC"
    )
    newer: Counter[int] = Counter()
    for screen, group, payload, owed in answers.all():
        old = json.loads(payload)
        newer[group] += 1
        if newer[group] > _LIVE_ANSWERS and not owed:
            _run("DELETE FROM screens WHERE id = :id", id=screen)
            continue
        round_id, history = old["numbers"]
        new = {"written": [round_id], "history": bool(history), "asked_at": old.get("asked_at")}
        key = f"answer:round{round_id}@0"
        _run(
            "UPDATE screens SET key = :key, payload = :new WHERE id = :id",
            id=screen,
            key=key,
            new=json.dumps(new),
        )


def _run(statement: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)
