"""Telling the sockets of a group that it has changed, here or on another worker."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from sqlalchemy.exc import SQLAlchemyError

from zkbot.miniapp.views import Viewer
from zkbot.store import versions
from zkbot.store.database import Committed, Database, explain
from zkbot.values.app_links import parameter_of

log = logging.getLogger(__name__)

POLL_EVERY = 0.2  # Seconds.
_AFTER_A_FAULT = 3


class Changes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._watchers: dict[int, list[Callable[[], None]]] = {}
        self._stoppers: dict[int, dict[str, int]] = {}  # By watched group, then by a table's parameter.
        database.subscribe(self._committed)

    def who_stopped(self, viewer: Viewer) -> int | None:
        """The player who stopped the viewer's table while it was watched, if they did so on this worker."""
        return self._stoppers.get(viewer.group, {}).get(viewer.parameter)

    @contextmanager
    def watching(self, group: int, changed: Callable[[], None]) -> Iterator[None]:
        """Call `changed` after each commit that may have changed the group."""
        watchers = self._watchers.setdefault(group, [])
        watchers.append(changed)
        try:
            yield
        finally:
            watchers.remove(changed)
            if not watchers:
                del self._watchers[group]
                self._stoppers.pop(group, None)

    async def follow_other_workers(self) -> None:
        """Poll for other workers' commits, since LISTEN does not work behind a pooler in transaction mode."""
        known: dict[int, object] = {}
        while True:
            await asyncio.sleep(POLL_EVERY)
            if not self._watchers:
                continue
            try:
                latest = await self._database.read(partial(versions.of_groups, ids=list(self._watchers)))
            except SQLAlchemyError as error:
                log.warning("Cannot look for other workers' moves: %s", explain(error))
                await asyncio.sleep(_AFTER_A_FAULT)
                continue
            for group in list(self._watchers):
                if group not in latest or latest[group] != known.get(group):
                    self._tell(group)
            known = latest

    def _committed(self, change: Committed) -> None:
        group, stopped = change.group, change.stopped
        if stopped and group in self._watchers:
            self._stoppers.setdefault(group, {})[parameter_of(group, stopped.secret)] = stopped.by
        self._tell(group)

    def _tell(self, group: int) -> None:
        for changed in self._watchers.get(group, ()):
            changed()
