"""Imports of a league, the people that they await or must keep out, and weekly private copies."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    for name in ("awaits_people", "copy_offered"):
        op.add_column("groups", sa.Column(name, sa.Boolean(), server_default=sa.false(), nullable=False))
    op.add_column("members", sa.Column("vouched", sa.Boolean(), server_default=sa.false(), nullable=False))
    op.create_table(
        "imports",
        sa.Column("id", sa.Integer(), nullable=False),
        *_group("imports"),
        sa.Column("file_id", sa.Text(), nullable=False),
        sa.Column("thread_id", sa.BigInteger()),
        sa.Column("admin", sa.Integer()),
        sa.Column("due_at", sa.Double()),
        sa.Column("tries", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_imports"),
        sa.UniqueConstraint("group_id", name="uq_imports_group_id"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "awaited",
        *_group("awaited"),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        *_player("awaited"),
        sa.PrimaryKeyConstraint("group_id", "user_id", name="pk_awaited"),
    )
    op.create_table(
        "forgotten",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("digest", name="pk_forgotten"),
    )
    op.create_table(
        "copies",
        *_group("copies"),
        *_player("copies"),
        sa.Column("due_at", sa.Double(), nullable=False),
        sa.Column("digest", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("group_id", "player_id", name="pk_copies"),
    )


def _group(table: str) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], name=f"fk_{table}_group_id", ondelete="CASCADE"),
    ]


def _player(table: str) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("player_id", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=f"fk_{table}_player_id"),
    ]
