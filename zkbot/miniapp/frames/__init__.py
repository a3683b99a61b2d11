"""Views as JSON for the page. Pure, and built field by field; static/frames.d.ts gives the shapes."""

from zkbot.miniapp.frames.parts import Json
from zkbot.miniapp.frames.sheets import replay, rules, standings, withheld
from zkbot.miniapp.frames.table import view
from zkbot.miniapp.frames.wording import answer, vocabulary

__all__ = ["Json", "answer", "replay", "rules", "standings", "view", "vocabulary", "withheld"]
