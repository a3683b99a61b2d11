"""The message that ends a round."""

from markupsafe import Markup

from zkbot.presenting import result as presented
from zkbot.presenting.names import Names, table_name, voice
from zkbot.screens.content import Content, dotted, html, lines, paragraphs
from zkbot.screens.controls import button
from zkbot.screens.endings import board_button
from zkbot.screens.table import app_button
from zkbot.values import actions
from zkbot.values.views import Outcome, ResultView, Venue
from zkbot.wording.catalogue import Catalogue


def result(view: ResultView) -> Content:
    words, names = voice(view.venue)
    text = result_text(view.venue, view.outcome, words, names)
    board = board_button(view.venue, words, view.outcome.number, view.outcome.ending)
    if not view.table_open:
        return Content(text, [[board]])
    shapes = (actions.DealNext, actions.Join, actions.Leave)
    deal, *seats = (button(shape(view.outcome.stamp), view.venue, words) for shape in shapes)
    return Content(text, [[deal, *app_button(view.app, words)], [*seats, board]])


def result_text(venue: Venue, outcome: Outcome, words: Catalogue, names: Names) -> Markup:
    told = presented.result(venue, outcome, words, names)
    return paragraphs(
        lines(
            table_name(venue, words), ("🌲 " if told.lesni else "") + html(told.headline), told.winning_card
        ),
        lines(
            *(
                dotted(words("result-place", place=place, name=each.name), each.detail)
                for place, each in enumerate(told.places, 1)
            )
        ),
        lines(*told.match),
        lines(told.evening, *told.notes),
    )
