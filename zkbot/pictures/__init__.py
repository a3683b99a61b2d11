"""Pictures of the game, as encoded images ready to send as Telegram photos.

Cards are named as in records ("10b", "Qa", "Kg"). Equal arguments give equal bytes.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["crib", "podium", "race", "table"]

if TYPE_CHECKING:
    from zkbot.pictures.crib_sheet import crib
    from zkbot.pictures.podium_sheet import podium
    from zkbot.pictures.race_chart import race
    from zkbot.pictures.table_top import table
else:
    _HOMES = {"crib": "crib_sheet", "podium": "podium_sheet", "race": "race_chart", "table": "table_top"}

    def __getattr__(name: str) -> object:
        """Imports a picture on first use, so a bot that has uploaded its pictures never loads Pillow."""
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
