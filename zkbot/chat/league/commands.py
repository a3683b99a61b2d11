"""The league's commands: /zapis and /oprava."""

from zkbot.chat.core import repeats
from zkbot.chat.core.request import ChatVisit
from zkbot.games import gate
from zkbot.games.core.answers import Answer
from zkbot.values.actions import WriteCorrection, WriteRounds
from zkbot.values.buttons import Page


def record(visit: ChatVisit) -> Answer:
    return gate.perform(visit, WriteRounds(visit.request.text))


def correct(visit: ChatVisit) -> Answer | None:
    if visit.request.text:
        return gate.perform(visit, WriteCorrection(visit.request.text))
    repeats.show(visit, Page.CORRECTIONS)
    return None
