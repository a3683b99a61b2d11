"""The league's order by moments, sheets in a table of their own, and nicknames."""

import json
from bisect import bisect_right
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_SECOND = 1_000_000
_SHEET_LASTED = 12 * 3600


def upgrade() -> None:
    op.add_column("rounds", sa.Column("moment", sa.BigInteger()))
    op.add_column("rounds", sa.Column("dealt_moment", sa.BigInteger()))
    op.add_column("corrections", sa.Column("moment", sa.BigInteger(), server_default="0", nullable=False))
    op.add_column("corrections", sa.Column("detail", sa.Text(), server_default="{}", nullable=False))
    # They are all taken again, as each league is derived in the background.
    op.execute("DELETE FROM checkpoints")
    op.add_column("checkpoints", sa.Column("moment", sa.BigInteger(), server_default="0", nullable=False))
    op.execute("DELETE FROM underived")
    op.execute("INSERT INTO underived SELECT id FROM groups WHERE rounds > 0")
    _create_tables()

    for (group,) in _run("SELECT group_id FROM rounds UNION SELECT group_id FROM corrections").all():
        _put_in_order(group)
    _move_sheets()

    op.drop_column("rounds", "dealt_after")
    op.drop_column("corrections", "after")
    op.drop_index("ix_corrections_group_id", "corrections")
    for table in ("rounds", "corrections", "sheets"):
        op.create_index(f"ix_{table}_group_id", table, ["group_id", "moment"])


def _create_tables() -> None:
    op.create_table(
        "sheets",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("moment", sa.BigInteger()),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], name="fk_sheets_group_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id", name="pk_sheets"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "nicknames",
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("nickname", sa.Text(), nullable=False),
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_nicknames_group_id", ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_nicknames_player_id"),
        sa.PrimaryKeyConstraint("group_id", "nickname", name="pk_nicknames"),
    )


def _put_in_order(group: int) -> None:
    """Give moments that keep the order of the rounds' numbers, with the corrections where they were."""
    rounds = _run(
        "SELECT id, number, finished_at, dealt_at, dealt_after FROM rounds WHERE group_id = :g", g=group
    )
    dealt = [each for each in rounds if each.number or each.finished_at is None]
    fixes = _run('SELECT id, "after", at FROM corrections WHERE group_id = :g', g=group)
    happened = [(each.number, False, each.id, each.finished_at) for each in dealt if each.number]
    happened += [(after, True, fix, at) for fix, after, at in fixes]

    moment, of_round, of_fix = 0, {0: 0}, []
    for number, is_fix, row, at in sorted(happened):
        moment = max(moment + 1, int(at * _SECOND))
        if is_fix:
            of_fix.append({"id": row, "moment": moment})
        else:
            of_round[number] = moment

    rows = []
    for each in dealt:
        before = each.number - 1 if each.number and each.dealt_after is None else each.dealt_after or 0
        deal = max(int(each.dealt_at * _SECOND) - 1, of_round.get(before, 0))
        deal = min(deal, of_round.get(before + 1, deal + 1) - 1)
        rows.append({"id": each.id, "moment": of_round.get(each.number), "deal": deal})
    _run_each("UPDATE rounds SET moment = :moment, dealt_moment = :deal WHERE id = :id", rows)
    _run_each("UPDATE corrections SET moment = :moment WHERE id = :id", of_fix)

    ended = "WHERE group_id = :g AND scope = 'match_ended'"
    if number := _run(f"SELECT data FROM standings {ended}", g=group).scalar():
        _run(f"UPDATE standings SET data = :data {ended}", g=group, data=str(of_round.get(int(number), 0)))


def _move_sheets() -> None:
    """Each keeps its number as its id, since its buttons name it. Its screen stays, to show it."""
    waiting = _run(
        "SELECT group_id, payload, since, season, options FROM screens JOIN groups ON groups.id = group_id"
        " WHERE key LIKE :key ORDER BY since, screens.id",
        key="ask:confirm:%",
    )
    for group, payload, since, season, options in waiting.all():
        old = json.loads(payload)["sheet"]
        sheet = {
            name: old[name] for name in ("author", "picking", "line_up", "page", "revision") if name in old
        }
        sheet |= {"rows": [old.get("entries", [])], "due_at": since + _SHEET_LASTED}
        moment = None
        if old.get("balances"):
            sheet["purpose"] = "balances"
        elif not old.get("picking"):
            moment, rules = _free_moment(group, since), json.loads(options).get("rules", {})
            ends = _run("SELECT ended FROM closed_seasons WHERE group_id = :g ORDER BY number", g=group)
            sheet["timing"] = {
                "finished_at": since,
                "moment": moment,
                "season": min(bisect_right(ends.scalars().all(), since) + 1, season),
                "in_match": rules.get("dealer", "loser") == "loser" and rules.get("hand", "full") == "full",
                "beer": rules.get("beer") == "on",
            }
        row = {"id": old["number"], "g": group, "moment": moment, "data": json.dumps(sheet)}
        _run("INSERT INTO sheets VALUES (:id, :g, :moment, :data) ON CONFLICT DO NOTHING", **row)
    if op.get_bind().dialect.name != "sqlite":
        _run("SELECT setval(pg_get_serial_sequence('sheets', 'id'), max(id)) FROM sheets")


def _free_moment(group: int, at: float) -> int:
    moment = int(at * _SECOND)
    taken = " UNION ".join(
        f"SELECT 1 FROM {table} WHERE group_id = :g AND moment = :moment"
        for table in ("rounds", "corrections", "sheets")
    )
    while _run(taken, g=group, moment=moment).first():
        moment += 1
    return moment


def _run(statement: str, **values: object) -> sa.CursorResult[Any]:
    return op.get_bind().execute(sa.text(statement), values)


def _run_each(statement: str, rows: list[dict[str, Any]]) -> None:
    if rows:
        op.get_bind().execute(sa.text(statement), rows)
