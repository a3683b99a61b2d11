"""A stream of bytes as numbered lines, however an editor saved it, in bounded memory."""

import codecs
import io
from collections.abc import Iterator
from typing import BinaryIO, NamedTuple

from zkbot.replay.limits import MAX_FILE_BYTES, MAX_LINES, MAX_RECORD_CHARS

_CHUNK = 1 << 16
_ARCHIVES = (b"PK\x03\x04", b"\x1f\x8b")
_MARKS = {
    # UTF-32 comes first, as its little-endian mark begins with UTF-16's.
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}


class Refused(Exception):
    """The file as a whole cannot be replayed. The message continues a sentence that names it."""


class Line(NamedTuple):
    number: int
    text: str  # Cut short a little past `MAX_RECORD_CHARS`.


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise Refused(f"it is over the limit of {MAX_FILE_BYTES // 1_000_000} MB")


def lines(stream: BinaryIO) -> Iterator[Line]:
    """The lines that are not blank."""
    for number, text in enumerate(_split(_decode(stream)), 1):
        if number > MAX_LINES:
            raise Refused(f"it is over the limit of {MAX_LINES:,} lines")
        # Files joined end to end have byte-order marks in the middle too.
        text = text.lstrip("\ufeff")
        if text.strip() or len(text) > MAX_RECORD_CHARS:
            yield Line(number, text)


def _decode(stream: BinaryIO) -> Iterator[str]:
    chunk = stream.read(_CHUNK)
    if chunk.startswith(_ARCHIVES):
        raise Refused("it is an archive, so unpack it first")
    encoding = next((name for mark, name in _MARKS.items() if chunk.startswith(mark)), "utf-8")
    # Bad bytes stay in the text, so that they spoil only their own line.
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), translate=True)
    size = 0
    while chunk:
        size += len(chunk)
        check_size(size)
        yield decoder.decode(chunk)
        chunk = stream.read(_CHUNK)
    yield decoder.decode(b"", final=True)


def _split(chunks: Iterator[str]) -> Iterator[str]:
    unfinished = ""
    for chunk in chunks:
        first, *rest = chunk.split("\n")
        if len(unfinished) <= MAX_RECORD_CHARS + 1:  # One more for a byte-order mark.
            unfinished += first
        for text in rest:
            yield unfinished
            unfinished = text
    if unfinished:
        yield unfinished
