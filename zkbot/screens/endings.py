"""How a match and a season end."""

from collections.abc import Callable
from functools import partial

from zkbot import pictures
from zkbot.league.endings import Award, Ending, Score
from zkbot.presenting.names import Names, voice
from zkbot.presenting.result import match_end
from zkbot.screens.content import Button, Content, Picture, Row, lines, paragraphs
from zkbot.screens.menus import page_button, pager
from zkbot.values.buttons import THIS_MATCH, Page
from zkbot.values.pages import ChampionView, FinalView
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue

MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def board_button(venue: Venue, words: Catalogue, number: int | None, ending: Ending | None) -> Button:
    """The button from a result to the leaderboard, or to the final table of the match that it ended."""
    if number and ending:
        return page_button(venue, words.plain("button-final"), Page.FINAL, number, apart=True)
    return page_button(venue, words.plain("button-leaderboard"), Page.LEADERBOARD, apart=True)


def final(view: FinalView) -> Content:
    venue, ending = view.venue, view.ending
    words, names = voice(venue)
    ways: Row = [
        *(
            [page_button(venue, words.plain("button-earlier-match"), Page.FINAL, view.earlier)]
            if view.earlier
            else []
        ),
        page_button(venue, words.plain("button-this-match"), Page.LEADERBOARD, THIS_MATCH),
    ]
    if ending is None:
        return Content(words("final-gone", number=str(view.number)), [ways])
    rows = (
        words(
            "board-row",
            rank=_rank(each, ending),
            name=names(each.player),
            lesni=each.lesni,
            rounds=each.rounds,
        )
        for each in view.scores
    )
    text = paragraphs(
        words("final-title", number=str(view.number), rounds=ending.rounds),
        lines(*rows),
        lines(*match_end(ending, words, names, goes_on=False)),
    )
    return Content(text, [*pager(venue, Page.FINAL, view.paging, view.number), ways])


def _rank(score: Score, ending: Ending) -> str:
    ahead = sum(each.lesni > score.lesni or each.player in ending.champions for each in ending.scores)
    rank = 1 if score.player in ending.champions else ahead + 1
    return (score.lesni and MEDALS.get(rank)) or f"{rank}."


def champion(view: ChampionView) -> Content:
    venue, season = view.venue, view.season
    words, names = voice(venue)
    waiting = "season-round-running" if view.round_running else "season-sheet-waiting"
    headline = lines(
        words(
            "season-changed" if view.changed else "season-over", season=season.number, rounds=season.rounds
        ),
        words(
            waiting if season.waiting else "season-champion",
            count=len(season.champions),
            names=names.few(season.champions),
            lesni=season.lesni,
        ),
    )
    keyboard = [
        [page_button(venue, words.plain("button-leaderboard"), Page.LEADERBOARD, season.number, apart=True)]
    ]
    if season.waiting or not view.podium:
        return Content(headline, keyboard)
    if venue.options.pictures:
        return Content(headline, keyboard, Picture(None, _podium(view, words, names)))
    steps = (f"{MEDALS[step.rank]} {names.few(step.players)} · {step.lesni}× LESNÍ" for step in view.podium)
    awards = (
        f"• {_title(each, words)}: {names.few(each.players)} ({_figure(each, words)})" for each in view.awards
    )
    return Content(paragraphs(headline, lines(*steps), lines(*awards)), keyboard)


def _podium(view: ChampionView, words: Catalogue, names: Names) -> Callable[[], bytes]:
    steps = [(step.rank, list(map(names.bare, step.players)), f"{step.lesni}× LESNÍ") for step in view.podium]
    awards = [
        (each.figure, _title(each, words), list(map(names.bare, each.players)), _figure(each, words))
        for each in view.awards
    ]
    return partial(pictures.podium, words.plain("podium-title", season=view.season.number), steps, awards)


def _title(award: Award, words: Catalogue) -> str:
    return words.plain(f"award-{award.figure.replace('_', '-')}")


def _figure(award: Award, words: Catalogue) -> str:
    return words.plain("cards-held", cards=award.value) if award.figure == "penalty" else f"{award.value}×"
