"""The command itself: opens the file, prints, and turns every failure into a sentence."""

import io
import json
import os
import sys
from collections import deque
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path
from typing import BinaryIO

from zkbot.replay.account import account
from zkbot.replay.entries import Entry, entries
from zkbot.replay.labels import notes
from zkbot.replay.lines import UnreadableFile, check_size, lines
from zkbot.rules.record import BadRecord, Record, position, replay


class _Unwritable(Exception):
    """The output cannot be written. An `OSError` would blame the file being read."""


def run(path: str, as_json: bool) -> int:
    """Replay a file, or standard input for "-". Returns 0 if every record replays, otherwise 1."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # Not every console has an Í.
    try:
        with _open(path) as stream:
            sound = [_show(entry, number, as_json) for number, entry in enumerate(entries(lines(stream)), 1)]
        if not sound:
            raise UnreadableFile("it holds no records")
    except _Unwritable as error:
        _complain(f"The replay stopped because its output could not be written: {error}.")
        return 1
    except (UnreadableFile, UnicodeError, OSError) as error:
        _complain(f"Cannot replay {'standard input' if path == '-' else repr(path)}: {_cause(error)}.")
        return 1
    return int(not all(sound))


def _open(path: str) -> AbstractContextManager[BinaryIO]:
    if path == "-":
        if sys.stdin is None:
            raise UnreadableFile("it is closed")
        return nullcontext(sys.stdin.buffer)
    file = Path(path)
    if file.is_dir():
        raise UnreadableFile("it is a directory, not a file")
    check_size(file.stat().st_size)
    return file.open("rb")


def _show(entry: Entry, number: int, as_json: bool) -> bool:
    told: list[str] = []
    try:
        if entry.fault is not None:
            raise BadRecord(entry.fault)
        record = Record.parse(entry.data)
        if as_json:
            [(last, _)] = deque(replay(record), maxlen=1)
            _say(_compact(position(last)))
            return True
        data = entry.data if isinstance(entry.data, dict) else {}
        told.append(", ".join([f"Record {number} (line {entry.line})", *notes(data)]))
        # One at a time, so that the moves before a fault are still shown.
        for line in account(record, data):
            told.append(line)
    except BadRecord as error:
        if as_json:
            _say(_compact({"error": f"line {entry.line}: {error}", "move": error.move}))
            return False
        if len(told) > 1:
            _say(*told, "")
        _complain(f"Line {entry.line}{f', move {error.move}' if error.move else ''}: {error}.")
        return False
    _say(*told, "")
    return True


def _compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def _say(*lines: str) -> None:
    try:
        print("\n".join(lines), flush=True)
    except OSError as error:
        # Python flushes once more on exit, and would report the same failure with a traceback.
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())
        raise _Unwritable(_cause(error)) from None


def _complain(sentence: str) -> None:
    with suppress(OSError):  # Both streams may lead to the same closed pipe.
        print(sentence, file=sys.stderr)


def _cause(error: Exception) -> str:
    if isinstance(error, UnicodeError):
        return "it is damaged, or is not Unicode text; save it as UTF-8"
    return error.strerror.lower() if isinstance(error, OSError) and error.strerror else str(error)
