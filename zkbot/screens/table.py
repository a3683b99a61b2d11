"""The table message during a round."""

from collections.abc import Callable
from datetime import datetime
from functools import lru_cache

from markupsafe import Markup

from zkbot.presenting.cards import situation
from zkbot.presenting.moves import cry, log_line
from zkbot.presenting.names import Names, table_name, voice
from zkbot.presenting.offers import Offers, giving_in
from zkbot.presenting.table import Seat, SeatState, notes, running_deadline, seats, whose_turn
from zkbot.screens import cards
from zkbot.screens.content import (
    CAPTION_LIMIT,
    Button,
    Content,
    LinkButton,
    Row,
    dotted,
    html,
    length,
    lines,
    paragraphs,
    rows,
)
from zkbot.screens.controls import button, buttons, final_hands_button
from zkbot.values import actions
from zkbot.values.app_links import AppLink
from zkbot.values.views import LAST_MOVES, LobbyView, ReminderView, TableView, Venue
from zkbot.wording.catalogue import Catalogue

_SEAT_SIGNS = {
    SeatState.ON_TURN: "▶️",
    SeatState.WAITING: "▫️",
    SeatState.LESNI: "🌲",
    SeatState.OUT: "🏁",
    SeatState.RESIGNED: "🏳",
    SeatState.REMOVED: "💤",
}


def table(view: TableView) -> Content:
    words, names = voice(view.venue)
    call = None
    if view.called and view.public.turn is not None:
        call = calling(words, html(names.mentions([view.players[view.public.turn]])), is_last_call(view))
    keyboard: list[Row] = []
    if view.public.turn is not None:
        venue, offers = view.venue, Offers(view, view.offers, words, names)
        mine, *private = hand_buttons(venue, words, view.private_hands)
        keyboard = [
            *decisions(offers, venue),
            *rows(buttons(offers.early_removals(), venue), 2),
            [
                *private,
                *buttons(offers.of(actions.Join), venue),
                *more(view, words),
                *last_round(view, words),
            ],
            [mine, *app_button(view.app, words), *_give_in(view, words)],
        ]
    picture = cards.picture(view.public) if view.venue.options.pictures else None
    hint = words("table-pick-up") if view.picking_up else None
    faster = words("note-private-is-faster") if view.slowed else None
    return Content(table_text(view, words, names, above=lines(call, hint, faster)), keyboard, picture)


def reminder(view: ReminderView, join: Callable[..., Markup] = lines) -> Content:
    words, names = voice(view.venue)
    until = words("reminder-until", time=_time(view.deadline, view.venue, words)) if view.deadline else None
    text = join(
        calling(words, html(names.mentions([view.player])), view.last_call),
        table_name(view.venue, words),
        until,
    )
    return Content(
        text, [[*hand_buttons(view.venue, words, view.private_hands), *app_button(view.app, words)]]
    )


def _give_in(view: TableView, words: Catalogue) -> Row:
    if view.give_in is None or view.private_hands:
        return []
    threat = view.public.threat
    action = actions.GiveInAtTable(view.stamp, view.turns, view.give_in.code(threat))
    return buttons([giving_in(action, view.give_in, threat, words)], view.venue)


def hand_buttons(venue: Venue, words: Catalogue, private_only: bool) -> Row:
    mine, private = (button(action, venue, words) for action in (actions.OpenPanel(), actions.GoPrivate()))
    return [mine] if private_only else [mine, private]


def last_round(view: TableView | LobbyView, words: Catalogue) -> list[Button]:
    """Leads to the result that a live table's lobby or new round has replaced."""
    replaced = view.previous if view.venue.options.live else None
    return final_hands_button(replaced, view.venue, words, "button-last-round")


def app_button(link: AppLink | None, words: Catalogue) -> Row:
    """Opens the Mini App from a message in the group."""
    return [LinkButton(words.plain("button-app"), link.in_group)] if link else []


def table_text(
    view: TableView, words: Catalogue, names: Names, above: str | None, below: str | None = None
) -> Markup:
    """Writes the table with what a move depends on last. To fit a caption, old moves and notes give way."""
    history = [
        *(log_line(line, view, words, names, signed=True) for line in view.log[-LAST_MOVES:]),
        _talk(view, words, names),
    ]
    seated = [_seat(seat) for seat in seats(view, view.public, words, names)]
    noted = [note for note in notes(view, words, names) if note]
    foot = lines(
        table_name(view.venue, words),
        *situation(view.public, words, view.turned_up).lines,
        _whose_turn(view, words, names),
    )
    while True:
        text = paragraphs(above, lines(*history), lines(*seated, *noted), foot, below)
        if length(text) <= CAPTION_LIMIT or not noted:
            return text
        if history:
            del history[0]
        else:
            del noted[-1]


def decisions(offers: Offers, venue: Venue) -> list[Row]:
    """Draws the buttons that appear only when the players have something to settle."""
    alone = buttons([*offers.of(actions.Resume), *offers.for_the_absent()], venue)
    return [*rows(alone, 1), *rows(buttons(offers.votes(), venue), 2)]


def more(view: TableView, words: Catalogue) -> Row:
    """Leads to the nudge and the absences of a slow round."""
    slow = actions.Nudge(view.stamp) in view.offers
    return [button(actions.More(view.stamp), view.venue, words)] if slow else []


def is_last_call(view: TableView) -> bool:
    return view.reminders > 1 and view.deadline is not None


def calling(words: Catalogue, name: str, last_call: bool) -> Markup:
    return words("reminder-last-call" if last_call else "reminder", name=name)


def _time(at: datetime, venue: Venue, words: Catalogue) -> Markup:
    """Writes a time that the reader's app counts down with no edit. An old app shows the group's time."""
    time = f"{at.hour}:{at:%M:%S}" if venue.options.live else f"{at.hour}:{at:%M}"
    key = "at-time" if venue.options.live else "day-and-time"
    when = words(key, weekday=at.isoweekday(), hour=at.hour, time=time)
    return Markup(f'<tg-time unix="{int(at.timestamp())}" format="r">{when}</tg-time>')


def _whose_turn(view: TableView, words: Catalogue, names: Names) -> Markup:
    turn, deadline = whose_turn(view, words, names), running_deadline(view)
    return dotted(turn, words("table-until", time=_time(deadline, view.venue, words)) if deadline else None)


@lru_cache(maxsize=4096)
def _seat(seat: Seat) -> Markup:
    standing = Markup(", ").join(html(part) for part in (seat.place, seat.mark) if part)
    return dotted(f"{_SEAT_SIGNS[seat.state]} {seat.name}", seat.held, standing, seat.away)


def _talk(view: TableView, words: Catalogue, names: Names) -> str | None:
    """Gives the latest cry. It stays for a few moves, since merged edits may skip the one that caused it."""
    return next(filter(None, (cry(event, view, words, names) for event, _ in reversed(view.log[-3:]))), None)
