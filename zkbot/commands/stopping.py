"""SIGTERM and Ctrl-C, from the first moment of start-up to the last of shutdown."""

import asyncio
import logging
import os
import signal
import sys
import threading
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

if sys.platform == "win32":
    from asyncio import run as _run
else:
    from uvloop import run as _run

log = logging.getLogger(__name__)

_PATIENCE = 8  # Seconds. Hosts kill a process about 10 s after asking it to stop.


def stop_at_once() -> None:
    """Exit at the next signal. Start-up has nothing to finish: a migration that is cut short rolls back."""

    def stop(*_: object) -> None:
        # Not an exception, which an import or a destructor may swallow.
        os.write(2, b"Stopped.\n")
        os._exit(0)

    _on_stop(stop)


@contextmanager
def stopping_at_once() -> Iterator[None]:
    """`stop_at_once` for a part of start-up that blocks the event loop."""
    before = signal.getsignal(signal.SIGTERM)
    stop_at_once()
    try:
        yield
    finally:
        _on_stop(before)


def until_stopped(serve: Callable[[], Awaitable[None]]) -> None:
    """Cancel `serve` at the first SIGTERM or Ctrl-C. Hosts may send more; those are ignored."""
    watchdog = threading.Timer(_PATIENCE, _give_up)
    watchdog.daemon = True

    async def main() -> None:
        loop, task = asyncio.get_running_loop(), asyncio.ensure_future(serve())
        asked = threading.Lock()

        def stop(*_: object) -> None:
            # Python runs a handler inside another, so only an atomic test tells the first signal.
            if asked.acquire(blocking=False):
                loop.call_soon_threadsafe(begin_stopping)

        def begin_stopping() -> None:
            watchdog.start()
            task.cancel()

        _on_stop(stop)
        try:
            with suppress(asyncio.CancelledError):
                await task
        finally:
            # Python restores the default of a handled signal on its way out, but not of an ignored one.
            _on_stop(signal.SIG_IGN)

    _run(main())
    log.info("Stopped.")


def _give_up() -> None:
    log.error("Stopped without waiting any longer for the database. No confirmed move is lost.")
    os._exit(1)


def _on_stop(handler: Callable[..., object] | int | None) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        signal.signal(number, handler)
