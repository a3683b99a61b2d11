"""Work that a running bot does once, and that every test would do again."""

from functools import cache, wraps
from hashlib import sha256
from uuid import uuid4

from sqlalchemy.util import LRUCache


class CompiledStatements:
    """A `compiled_cache` for all engines. SQLAlchemy's keys begin with the engine's own dialect object."""

    def __init__(self):
        self._compiled = LRUCache(2000)

    def get(self, key):
        return self._compiled.get((type(key[0]), *key[1:]))

    def __setitem__(self, key, compiled):
        self._compiled[type(key[0]), *key[1:]] = compiled


def kept_in(folder, draw):
    """`draw`, with its pictures shared between the processes that are given this folder."""

    @cache
    @wraps(draw)
    def recall(*arguments, **named):
        file = folder / sha256(repr((arguments, named)).encode()).hexdigest()
        if not file.exists():
            draft = file.with_suffix(f".{uuid4()}")  # So that nobody reads half a picture.
            draft.write_bytes(draw(*arguments, **named))
            draft.replace(file)
        return file.read_bytes()

    return recall
