"""Members who left."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("members", sa.Column("present", sa.Boolean(), server_default=sa.true(), nullable=False))
