"""Work that a running bot does once, and that every test would do again."""

from sqlalchemy.util import LRUCache


class CompiledStatements:
    """A `compiled_cache` for all engines. SQLAlchemy's keys begin with the engine's own dialect object."""

    def __init__(self):
        self._compiled = LRUCache(2000)

    def get(self, key):
        return self._compiled.get((type(key[0]), *key[1:]))

    def __setitem__(self, key, compiled):
        self._compiled[type(key[0]), *key[1:]] = compiled
