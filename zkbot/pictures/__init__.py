"""Pictures of the game, as encoded images ready to send as Telegram photos.

Cards are named as in records ("10b", "Qa", "Kg"). Equal arguments give equal bytes.
"""

from zkbot.pictures.crib_sheet import crib
from zkbot.pictures.podium_sheet import podium
from zkbot.pictures.race_chart import race
from zkbot.pictures.table_top import table

__all__ = ["crib", "podium", "race", "table"]
