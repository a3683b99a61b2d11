"""The table's message between two rounds, the hands behind its points, and an evening's recap."""

from itertools import groupby

from markupsafe import Markup

from zkbot.presenting import cards, evening
from zkbot.presenting import result as presented
from zkbot.presenting.names import Names, table_name, voice
from zkbot.presenting.notes import TOAST_LIMIT
from zkbot.presenting.text import shorten, units
from zkbot.rules.cards import Cards, parse_card
from zkbot.screens.cards import top_card
from zkbot.screens.content import CAPTION_LIMIT, Button, Content, Row, dotted, html, length, lines, paragraphs
from zkbot.screens.controls import button, final_hands_button
from zkbot.screens.endings import MEDALS, board_button
from zkbot.screens.menus import page_button
from zkbot.screens.table import app_button
from zkbot.values import actions
from zkbot.values.buttons import Page
from zkbot.values.views import Outcome, RecapView, ResultView, Venue
from zkbot.wording.catalogue import Catalogue

_SHORT_NAME = 8
_ABOVE_AND_BELOW = 200  # Of a caption, kept for what a private hand adds to the result.


def result(view: ResultView) -> Content:
    venue, outcome = view.venue, view.outcome
    words, names = voice(venue)
    seats = offered(view, words, actions.Join, actions.Leave)
    keyboard: list[Row] = [
        [*offered(view, words, actions.DealNext), *app_button(view.app, words)],
        [*seats, button(actions.GoPrivate(), venue, words)] if seats else [],
        [
            *hands_button(view, words),
            board_button(venue, words, outcome.number, outcome.ending),
            *offered(view, words, actions.OpenLobby),
        ],
    ]
    picture = top_card(outcome.top) if view.pictured and outcome.top else None
    return Content(result_text(venue, outcome, words, names), [row for row in keyboard if row], picture)


def offered(view: ResultView, words: Catalogue, *shapes: type[actions.Action]) -> list[Button]:
    return [button(action, view.venue, words) for action in view.offers if type(action) in shapes]


def hands_button(view: ResultView, words: Catalogue) -> list[Button]:
    """Leads to the final hands while they can be found: at an open table, or in the league."""
    return final_hands_button(view.outcome, view.venue, words) if view.offers or view.outcome.number else []


def headline(told: presented.Result) -> Markup:
    return ("🌲 " if told.lesni else "") + html(told.headline)


def result_text(venue: Venue, outcome: Outcome, words: Catalogue, names: Names) -> Markup:
    """Writes the result. To fit a caption, the evening's score and then the last notes give way."""
    told = presented.result(venue, outcome, words, names)
    places = (
        dotted(words("result-place", place=place, name=each.name), each.detail)
        for place, each in enumerate(told.places, 1)
    )
    top = paragraphs(
        lines(table_name(venue, words), headline(told), told.winning_card), lines(*places), lines(*told.match)
    )
    text, notes = paragraphs(top, lines(told.evening, *told.notes)), told.notes
    while length(text) > CAPTION_LIMIT - _ABOVE_AND_BELOW and notes:
        text, notes = paragraphs(top, lines(*notes)), notes[:-1]
    return text


def final_hands(view: ResultView) -> str:
    """Words a round's places, hands and score as an alert, as fully as one allows."""
    words, names = voice(view.venue)
    told, card = presented.result(view.venue, view.outcome, words, names), view.outcome.winning_card
    won = ["LESNÍ!" if told.lesni else None, card and cards.labels([parse_card(card)])]

    def places(terse: bool) -> list[str]:
        rows = []
        for place, each in enumerate(told.places, 1):
            name = shorten(names.bare(each.player), _SHORT_NAME) if terse else each.name
            hand = _by_suit(each.hand) if terse else cards.labels(each.hand)
            parts = (f"{place}. {name}", *(won if place == 1 else ()), each.detail, hand)
            rows.append(" · ".join(str(part) for part in parts if part))
        return rows

    more = [str(line) for line in (*told.match[:1], told.evening) if line]
    forms = ("\n".join(places(terse) + more[:kept]) for kept in (2, 1, 0) for terse in (False, True))
    fitting = (form for form in forms if units(form) <= TOAST_LIMIT)
    return next(fitting, shorten("\n".join(places(terse=True)), TOAST_LIMIT))


def _by_suit(hand: Cards) -> str:
    suits = groupby(hand, key=lambda card: card.suit)
    return " ".join(
        cards.sign(suit) + " ".join(cards.sign(each.rank) for each in held) for suit, held in suits
    )


def recap(view: RecapView) -> Content:
    words, names = voice(view.venue)
    told = evening.summary(view.recap, words, names)
    rows = (
        words(
            "board-row",
            rank=(row.lesni and MEDALS.get(row.rank)) or f"{row.rank}.",
            name=row.name,
            lesni=row.lesni,
            rounds=row.rounds,
        )
        for row in told.rows
    )
    text = paragraphs(told.title, lines(*rows), lines(told.winner, told.dealer))
    if view.recap.evening.practice:
        return Content(text)
    return Content(
        text, [[page_button(view.venue, words.plain("button-leaderboard"), Page.LEADERBOARD, apart=True)]]
    )
