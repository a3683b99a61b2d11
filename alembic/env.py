"""Migrations run on the connection that `zkbot migrate` passes, or else on `DATABASE_URL`."""

from alembic import context
from sqlalchemy import Connection

from zkbot.store.database import connect
from zkbot.store.models import metadata


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata, render_as_batch=True)
    with context.begin_transaction():
        context.run_migrations()


if given := context.config.attributes.get("connection"):
    run(given)
else:
    from zkbot.settings import load_settings

    with connect(load_settings().database, foreign_keys=False).begin() as opened:
        run(opened)
