"""A group's open cup, and its ended ones."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.add_column("groups", sa.Column("cup", sa.Text()))
    op.add_column("groups", sa.Column("cup_due", sa.Double()))
    op.create_table(
        "cups",
        sa.Column("group_id", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("ended", sa.Double(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["group_id"], ["groups.id"], name="fk_cups_group_id", ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("group_id", "number", name="pk_cups"),
    )
