"""Overlapping rounds."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("rounds", sa.Column("dealt_after", sa.Integer(), nullable=True))
    # A group had one table, so no round finished while another was being played.
    op.execute(
        "UPDATE rounds SET dealt_after = "
        "COALESCE(number - 1, (SELECT groups.rounds FROM groups WHERE groups.id = rounds.group_id))"
    )
