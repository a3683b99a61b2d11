"""`liga.zkbot` as a message, and the offer to get it weekly."""

from zkbot.presenting.names import group_title
from zkbot.screens.content import Button, Content, Document, LinkButton, lines
from zkbot.values.actions import StopCopies
from zkbot.values.league_file import COPIES_BY_START, FILE_NAME, MOST_BYTES, MOST_ROUNDS
from zkbot.values.pages import LeagueFileView, MenuView
from zkbot.wording.catalogue import Catalogue


def file(view: LeagueFileView) -> Content:
    venue, words = view.venue, Catalogue(view.venue.options.language)
    fits = len(view.content) <= MOST_BYTES and view.rounds <= MOST_ROUNDS
    text = lines(
        words("league-file", title=group_title(view.title, words), rounds=view.rounds),
        words("league-file-use" if fits else "league-file-too-large"),
        words("league-file-cup") if view.cup_under_way else None,
        words("league-file-weekly") if venue.solo else None,
    )
    stop = Button(words.plain("button-stop-copies"), StopCopies(view.league).data(venue))
    button = stop if venue.solo else _subscribe(view.league, words)
    return Content(text, [[button]], document=Document(FILE_NAME, view.content))


def offer(view: MenuView) -> Content:
    words = Catalogue(view.venue.options.language)
    return Content(words("copies-offer"), [[_subscribe(view.venue.group, words)]])


def _subscribe(league: int, words: Catalogue) -> LinkButton:
    return LinkButton(words.plain("button-copies"), f"?start={COPIES_BY_START}{league}")
