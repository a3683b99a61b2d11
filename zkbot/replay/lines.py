"""A stream of bytes as numbered lines, however an editor saved it, in bounded memory."""

import io
import json
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple

from zkbot.replay.limits import MAX_FILE_BYTES, MAX_LINES, MAX_RECORD_CHARS

_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b")
_LONGEST = MAX_RECORD_CHARS + 2  # With a byte-order mark and the line's end.


class UnreadableFile(Exception):
    """The file as a whole cannot be replayed. The message continues a sentence that names it."""


class Line(NamedTuple):
    number: int
    text: str  # Cut short a little past `MAX_RECORD_CHARS`.


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise UnreadableFile(f"it is over the limit of {MAX_FILE_BYTES // 1_000_000} MB")


def lines(stream: BinaryIO) -> Iterator[Line]:
    """Yields the lines that are not blank. Raises `UnicodeError` at bytes that are not text."""
    data = io.BufferedReader(_Limited(stream))
    if data.peek().startswith(_ARCHIVES):
        raise UnreadableFile("it is an archive, so unpack it first")
    file = io.TextIOWrapper(data, json.detect_encoding(data.peek()))
    for number, line in enumerate(iter(lambda: file.readline(_LONGEST), ""), 1):
        if number > MAX_LINES:
            raise UnreadableFile(f"it is over the limit of {MAX_LINES:,} lines")
        rest = line
        while rest and not rest.endswith("\n"):
            rest = file.readline(_LONGEST)
        # Files joined end to end have byte-order marks in the middle too.
        text = line.removesuffix("\n").lstrip("\ufeff")
        if text.strip() or len(text) > MAX_RECORD_CHARS:
            yield Line(number, text)


class _Limited(io.RawIOBase):
    """Counts the bytes read, since a pipe has no size to check beforehand."""

    def __init__(self, stream: BinaryIO) -> None:
        self._stream = stream
        self._size = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        chunk = self._stream.read(len(buffer))
        self._size += len(chunk)
        check_size(self._size)
        buffer[: len(chunk)] = chunk
        return len(chunk)
