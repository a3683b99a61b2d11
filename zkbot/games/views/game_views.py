"""A game's state, narrowed to what each of its screens may know."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection

from zkbot.games.core.outlook import as_it_stands, is_latest, match_ahead, next_dealer
from zkbot.games.core.schedule import timeout_at
from zkbot.games.core.seats import absent_seats, may_agree
from zkbot.games.core.world import World
from zkbot.rules.cards import MAX_SEATS, parse_card
from zkbot.rules.events import Happening
from zkbot.rules.views import PublicView, public_view, seat_view
from zkbot.store import players
from zkbot.store.groups import Group
from zkbot.store.snapshot import Deal, Game
from zkbot.values.buttons import GiveIn, public_way_to_give_in
from zkbot.values.notes import Note, Phrase
from zkbot.values.views import (
    HandView,
    LobbyView,
    NoteView,
    Outcome,
    ReminderView,
    ResultView,
    TableView,
    Venue,
)


def venue(conn: Connection, group: Group, people: Iterable[int] = ()) -> Venue:
    return Venue(group.id, group.title, group.solo, group.options, players.names(conn, people))


def everyone(conn: Connection, group: Group, *others: int) -> Venue:
    """With all members' names, so that namesakes are told apart."""
    return venue(conn, group, {*players.members_of(conn, group.id), *others})


def local_time(group: Group, at: float) -> datetime:
    return datetime.fromtimestamp(at, group.options.tz)


def table_or_lobby(conn: Connection, world: World, group: Group, game: Game) -> TableView | LobbyView:
    if game.deal and not game.lobby:
        return _table(conn, world, group, game, game.deal)
    match = match_ahead(conn, group, game)
    return LobbyView(
        venue=venue(conn, group, game.queue),
        stamp=group.stamp,
        seated=tuple(game.seated),
        waiting=tuple(game.queue[MAX_SEATS:]),
        sizes={player: match.size(player) for player in game.seated} if match else {},
        strong=frozenset(game.strong),
        dealer=next_dealer(game, match, group.options.rules),
        practice=game.practice,
    )


def hand(
    conn: Connection, world: World, group: Group, game: Game, player: int, private: bool
) -> HandView | NoteView:
    deal = game.deal
    number = deal.seat_of(player) if deal else None
    if deal is None or number is None:
        return NoteView(venue(conn, group), _unseated(game, player) or Note(Phrase.CARDS_TO_COME))
    seat = deal.seats[number]
    outcome = deal.outcome and as_it_stands(conn, group, deal.outcome)
    return HandView(
        table=_table(conn, world, group, game, deal, outcome.people if outcome else ()),
        mine=seat_view(deal.round, number),
        revision=seat.revision,
        choosing=parse_card(seat.choosing) if seat.choosing else None,
        private=private,
        lesson=deal.lesson,
        outcome=outcome,
        cued=private or (deal.clock.cued and number == deal.round.turn),
        unseated=_unseated(game, player),
    )


def result(conn: Connection, group: Group, outcome: Outcome) -> ResultView:
    if is_latest(group, outcome):
        outcome = as_it_stands(conn, group, outcome)
    return ResultView(venue(conn, group, outcome.people), outcome, table_open=group.game is not None)


def reminder(conn: Connection, world: World, group: Group, deal: Deal) -> ReminderView:
    at = timeout_at(group, deal)
    return ReminderView(
        venue=venue(conn, group, [seat.player for seat in deal.seats]),
        player=deal.on_turn.player,
        deadline=local_time(group, at) if at else None,
        last_call=deal.clock.reminders > 1,
        private_hands=world.private_hands,
    )


def _unseated(game: Game, player: int) -> Note | None:
    if player not in game.queue:
        return Note(Phrase.NO_SEAT)
    place = game.queue.index(player) + 1 - MAX_SEATS
    return Note(Phrase.IN_QUEUE, {"place": place}) if place > 0 else None


def _table(
    conn: Connection, world: World, group: Group, game: Game, deal: Deal, also_named: tuple[int, ...] = ()
) -> TableView:
    playing = tuple(seat.player for seat in deal.seats)
    waiting = tuple(player for player in game.queue if player not in playing)
    at, over = timeout_at(group, deal), deal.round.over
    public = _as_the_others_see_it(deal)
    return TableView(
        venue=venue(conn, group, playing + waiting + also_named),
        stamp=group.stamp,
        public=public,
        players=playing,
        stand_ins=frozenset(number for number, seat in enumerate(deal.seats) if seat.stand_in),
        absent=() if over else absent_seats(deal),
        waiting=waiting,
        log=tuple(deal.log),
        deadline=local_time(group, at) if at else None,
        paused=deal.paused,
        practice=deal.practice,
        beers=deal.beers,
        called=deal.clock.called and not over,
        reminders=deal.clock.reminders,
        may_agree=may_agree(deal),
        shuffler=deal.shuffler,
        agreed=tuple(deal.agreed),
        private_hands=world.private_hands,
        turns=deal.turns,
        give_in=GiveIn.DRAW if deal.withheld else public_way_to_give_in(public),
        turned_up=len(public.pile) == 1 and not any(seat.played for seat in deal.seats),
        removed=frozenset(number for number, seat in enumerate(deal.seats) if seat.removed),
        queued=tuple(player for player in waiting if player not in game.seated),
    )


def _as_the_others_see_it(deal: Deal) -> PublicView:
    """While a drawn card may yet be played, the table still shows the moment before the draw."""
    public = public_view(deal.round)
    if not deal.withheld:
        return public
    recycled = any(line.event.what is Happening.RECYCLES for line in deal.withheld)
    counts = tuple(0 if seat == public.turn else count for seat, count in enumerate(public.counts))
    return replace(public, counts=counts, talon=0 if recycled else public.talon + 1)
