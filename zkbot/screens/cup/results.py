"""A cup's standings, its podium, the archive and the file."""

from collections.abc import Container, Iterable, Iterator
from functools import partial
from itertools import groupby

from markupsafe import Markup

from zkbot import pictures
from zkbot.cup.state import Standing
from zkbot.presenting.board import date
from zkbot.presenting.names import Names, voice
from zkbot.presenting.options import rules_name
from zkbot.screens.content import Content, Picture, dotted, lines, paragraphs, rows
from zkbot.screens.endings import MEDALS
from zkbot.screens.exports import as_text, csv_file
from zkbot.screens.menus import back_to, page_button, pager
from zkbot.values.buttons import Page
from zkbot.values.cup import CupPodiumView, CupsFileView, CupStandingsView, CupsView, Ended
from zkbot.wording.catalogue import Catalogue


def rows_of(
    ranked: Iterable[Standing], withdrawn: Container[int], words: Catalogue, names: Names
) -> Iterator[Markup]:
    for each in ranked:
        yield dotted(
            f"{each.rank}. {names(each.player)}",
            words("cup-score", lesni=each.lesni, points=each.points),
            words("cup-withdrawn") if each.player in withdrawn else None,
        )


def standings(view: CupStandingsView) -> Content:
    venue, ended = view.venue, view.ended
    words, names = voice(venue)
    finalists, others = (
        lines(
            *rows_of(
                (each for each in view.standings if each.in_final is wanted), view.withdrawn, words, names
            )
        )
        for wanted in (True, False)
    )
    text = paragraphs(
        lines(words("cup-numbered", cup=ended.number), _facts(ended, words))
        if ended
        else dotted(words("cup-title"), words("cup-standings")),
        lines(words("cup-by-final"), finalists) if finalists else None,
        others,
        words("cup-how-ranked"),
    )
    if ended is None:
        return Content(text)
    picture = page_button(venue, words.plain("button-cup-podium"), Page.CUP_PODIUM, ended.number)
    return Content(text, [[picture, page_button(venue, words.plain("button-cups"), Page.CUPS)]])


def podium(view: CupPodiumView) -> Content:
    venue, (number, _, cup) = view.venue, view.ended
    words, names = voice(venue)
    headline = lines(
        words("cup-corrected") if view.changed else None,
        words("cup-won", cup=number, count=len(cup.winners), names=names.few(cup.winners)),
        _facts(view.ended, words),
    )
    keyboard = [[page_button(venue, words.plain("button-cup-standings"), Page.CUP, number, apart=True)]]
    steps = [(rank, list(sharing)) for rank, sharing in groupby(cup.podium, lambda each: each.rank)]
    listed = (
        dotted(
            f"{MEDALS[rank]} {names.few([each.player for each in sharing])}", _earned_by(sharing[0], words)
        )
        for rank, sharing in steps
    )
    if not (venue.options.pictures and steps):
        return Content(paragraphs(headline, lines(*listed)), keyboard)
    drawn = [
        (rank, [names.bare(each.player) for each in sharing], _earned_by(sharing[0], words))
        for rank, sharing in steps
    ]
    draw = partial(pictures.podium, words.plain("cup-podium-title", cup=number), drawn, [])
    return Content(headline, keyboard, Picture(None, draw))


def _earned_by(standing: Standing, words: Catalogue) -> str:
    if standing.in_final:
        return words.plain("cup-place-in-final", place=standing.rank)
    return words.plain("cup-score", lesni=standing.lesni, points=standing.points)


def _facts(ended: Ended, words: Catalogue) -> Markup:
    cup = ended.cup
    final = cup.stages[-1].final
    return dotted(
        date(ended.at, words),
        words("cup-form", stages=len(cup.stages) - final, final=int(final)),
        rules_name(cup.rules, words),
        words("cup-cut-short") if cup.cut_short else None,
    )


def archive(view: CupsView) -> Content:
    venue = view.venue
    words, names = voice(venue)
    listed = (
        words(
            "cup-archived",
            cup=each.number,
            date=date(each.at, words),
            names=names.few(each.cup.winners) or "–",
        )
        for each in view.cups
    )
    opening = (
        page_button(venue, words.plain("cup-podium-title", cup=each.number), Page.CUP, each.number)
        for each in view.cups
    )
    return Content(
        paragraphs(words("cups-title"), lines(*listed)),
        [*rows(opening, 3), *pager(venue, Page.CUPS, view.paging), back_to(Page.SEASONS, venue, words)],
    )


def file(view: CupsFileView) -> Content:
    words, names = voice(view.venue)
    cells = (
        (
            ended.number,
            f"{ended.at:%Y-%m-%d %H:%M}",
            each.rank,
            as_text(names.bare(each.player)),
            each.lesni,
            each.points,
            int(each.in_final),
            int(each.player in ended.cup.withdrawn),
        )
        for ended, ranked in view.cups
        for each in ranked
    )
    return Content(
        words("export-cups"), document=csv_file("turnaje.csv", words.plain("csv-cups-header"), cells)
    )
