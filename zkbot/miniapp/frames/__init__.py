"""Views as JSON for the page. Pure, and built field by field; static/frames.d.ts gives the shapes."""

from zkbot.miniapp.frames.answers import answer, nothing_yet, stopped, to_the_group
from zkbot.miniapp.frames.company import news, reaction, reactions
from zkbot.miniapp.frames.cup import cup_result
from zkbot.miniapp.frames.offers import setup
from zkbot.miniapp.frames.parts import Json
from zkbot.miniapp.frames.results import last_result, recap
from zkbot.miniapp.frames.sheets import replay, rules, standings
from zkbot.miniapp.frames.table import view

__all__ = [
    "Json",
    "answer",
    "cup_result",
    "last_result",
    "news",
    "nothing_yet",
    "reaction",
    "reactions",
    "recap",
    "replay",
    "rules",
    "setup",
    "standings",
    "stopped",
    "to_the_group",
    "view",
]
