"""The webhooks that a database has set, a failed backup, and a stop to the workers of release 0.1."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    # Release 0.1 checks the schema only at its start. Without these columns, a worker that still runs can
    # neither read a group, nor run the clocks, nor take an update from Telegram or from the inbox.
    op.execute("ALTER TABLE groups RENAME COLUMN season_started TO season_started_at")
    op.execute("ALTER TABLE pulse RENAME COLUMN at TO beat_at")
    op.execute("ALTER TABLE inbox RENAME COLUMN expires TO expires_at")

    op.create_table(
        "webhooks",
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("set_from", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("address", name="pk_webhooks"),
    )
    # A database that has been in use may have set one, and release 0.1 did not note which.
    used = "EXISTS (SELECT 1 FROM pulse) OR EXISTS (SELECT 1 FROM groups)"
    op.execute(f"INSERT INTO webhooks SELECT '', '' WHERE {used}")
    op.create_table(
        "backup_failure",
        sa.Column("reason", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("reason", name="pk_backup_failure"),
    )
