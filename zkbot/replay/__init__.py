"""`zkbot replay`: a file of records, told move by move or as final positions in JSON."""

from zkbot.replay.command import run

__all__ = ["run"]
