"""Rounds played with real cards, opening balances, checkpoints and the ends of matches."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("rounds", sa.Column("real_cards", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("corrections", sa.Column("rounds", sa.Integer(), server_default="0", nullable=False))
    _derived_table("checkpoints", sa.Column("season", sa.Integer(), nullable=False))
    _derived_table("endings")
    # The bot fills both in the background, as that takes seconds for an old league.
    op.create_table(
        "underived",
        sa.Column("group_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name="fk_underived_group_id", ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("group_id", name="pk_underived"),
    )
    op.execute("INSERT INTO underived SELECT id FROM groups WHERE rounds > 0")


def _derived_table(name: str, *columns: sa.Column[int]) -> None:
    op.create_table(
        name,
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        *columns,
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], name=f"fk_{name}_group_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("group_id", "number", name=f"pk_{name}"),
    )
