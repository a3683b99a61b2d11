"""A game's state, narrowed to what each of its screens may know."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime

from sqlalchemy import Connection

from zkbot.games.core.app_links import link_to
from zkbot.games.core.evening import LEAST_ROUNDS, day_at, league_evening, recap_of
from zkbot.games.core.outlook import as_it_stands, is_latest, match_ahead, next_dealer
from zkbot.games.core.schedule import timeout_at
from zkbot.games.core.seats import voters
from zkbot.games.core.world import World
from zkbot.games.table import offers
from zkbot.rules.cards import parse_card
from zkbot.rules.events import Happening
from zkbot.rules.round import legal_moves
from zkbot.rules.views import PublicView, public_view, seat_view
from zkbot.store import players
from zkbot.store.groups import Group
from zkbot.store.snapshot import Deal, Game
from zkbot.values.buttons import GiveIn, public_way_to_give_in
from zkbot.values.ids import FIRST_TABLE, NO_TABLE, is_person
from zkbot.values.notes import Note, Phrase
from zkbot.values.views import (
    Evening,
    HandView,
    LobbyView,
    NoteView,
    Outcome,
    RecapView,
    ReminderView,
    ResultView,
    TableView,
    Venue,
)

_DRAWN = "zkbot.tables"


@contextmanager
def drawing(conn: Connection, groups: Iterable[Group]) -> Iterator[None]:
    """Read these groups' names in one query and work out each table once, in a block that changes neither."""
    info = conn.info  # Out of reach once a statement has lost the connection.
    info[_DRAWN] = {}
    try:
        with players.read_ahead(conn, (player for group in groups for player in group.at_tables)):
            yield
    finally:
        del info[_DRAWN]


def venue(conn: Connection, group: Group, people: Iterable[int] = (), table: int = NO_TABLE) -> Venue:
    named = table in group.games and len(group.games) > 1
    names, cup = players.names(conn, people), game.cup if (game := group.games.get(table)) else None
    return Venue(
        group.id, group.title, group.solo, group.options_at(table), names, table or FIRST_TABLE, named, cup
    )


def everyone(conn: Connection, group: Group, *others: int, table: int = NO_TABLE) -> Venue:
    """The venue with all members' names, so that namesakes are told apart."""
    return venue(conn, group, {*players.members_of(conn, group.id), *others}, table)


def local_time(group: Group, at: float) -> datetime:
    return datetime.fromtimestamp(at, group.options.tz)


def table_or_lobby(conn: Connection, world: World, group: Group, game: Game) -> TableView | LobbyView:
    if game.deal and not game.lobby:
        return _table(conn, world, group, game, game.deal)
    match = match_ahead(conn, group, game)
    return LobbyView(
        venue=venue(conn, group, game.queue, game.table),
        stamp=game.stamp,
        seated=tuple(game.seated),
        waiting=tuple(game.waiting),
        sizes={player: match.size(player) for player in game.seated} if match else {},
        strong=frozenset(game.strong),
        dealer=next_dealer(game, match, game.rules),
        practice=game.practice,
        unsure=tuple(game.unsure),
        elsewhere=tuple(player for player in game.elsewhere if player not in game.unsure),
        menu=game.menu,
        previous=game.last_outcome,
        app=link_to(world, group, game),
        offers=offers.at_table(group, game),
    )


def hand(
    conn: Connection, world: World, group: Group, game: Game, player: int, private: bool
) -> HandView | NoteView:
    deal = game.deal
    number = deal.seat_of(player) if deal else None
    if deal is None or number is None:
        return NoteView(
            venue(conn, group, table=game.table), _unseated(game, player) or Note(Phrase.CARDS_TO_COME)
        )
    seat = deal.seats[number]
    table, outcome = onlooker(conn, world, group, game, deal)
    return HandView(
        table=table,
        mine=seat_view(deal.round, number),
        revision=seat.revision,
        choosing=parse_card(seat.choosing) if seat.choosing else None,
        private=private,
        lesson=deal.lesson,
        outcome=outcome,
        cued=private or (deal.clock.cued and number == deal.round.turn),
        unseated=_unseated(game, player),
        offers_forced=private and _may_be_forced(conn, group, deal, number),
        first_hand=seat.first_hand,
        left_private=seat.left_private_at == seat.revision,
    )


def onlooker(
    conn: Connection, world: World, group: Group, game: Game, deal: Deal
) -> tuple[TableView, Outcome | None]:
    """The round as anyone may see it, and its outcome once it is over."""
    outcome = deal.outcome and as_it_stands(conn, group, deal.outcome, game.table)
    return _table(conn, world, group, game, deal, outcome.people if outcome else ()), outcome


def hand_at(game: Game, table: TableView, outcome: Outcome | None, player: int) -> HandView | None:
    """A player's hand at a view of the table that the Mini App's players share. None if they hold none."""
    deal = game.deal
    number = deal.seat_of(player) if deal else None
    if deal is None or number is None:
        return None
    mine, revision = seat_view(deal.round, number), deal.seats[number].revision
    return HandView(table, mine, revision, None, True, deal.lesson, outcome, unseated=_unseated(game, player))


def result(conn: Connection, world: World, group: Group, outcome: Outcome, table: int) -> ResultView:
    if latest := is_latest(group, outcome, table):
        outcome = as_it_stands(conn, group, outcome, table)
    game = group.games.get(table)
    if game is None or game.opened > outcome.stamp:
        return ResultView(venue(conn, group, outcome.people), outcome, None, ())
    offered = offers.at_table(group, game) if latest else ()
    return ResultView(
        venue(conn, group, outcome.people, table), outcome, link_to(world, group, game), offered
    )


def last_result(conn: Connection, world: World, group: Group, game: Game) -> ResultView | None:
    """Show the latest round that has ended at a table, also once the next one has been dealt."""
    return result(conn, world, group, game.last_outcome, game.table) if game.last_outcome else None


def recap(conn: Connection, group: Group, evening: Evening) -> RecapView:
    ended = recap_of(conn, group, evening)
    return RecapView(venue(conn, group, ended.evening.players), ended)


def tonights_recap(conn: Connection, group: Group, now: float) -> RecapView | None:
    """Sum up the league's present evening, which needs no open table. None if it is too short for that."""
    evening = league_evening(conn, group, day_at(group, now))
    return recap(conn, group, evening) if evening.rounds >= LEAST_ROUNDS else None


def reminder(conn: Connection, world: World, group: Group, deal: Deal) -> ReminderView:
    at = timeout_at(group, deal)
    return ReminderView(
        venue=venue(conn, group, [seat.player for seat in deal.seats], group.game_of(deal).table),
        player=deal.on_turn.player,
        deadline=local_time(group, at) if at else None,
        last_call=at is not None and deal.clock.reminders > 1,
        private_hands=world.private_hands,
        app=link_to(world, group, group.game_of(deal)),
    )


def _unseated(game: Game, player: int) -> Note | None:
    if player in game.waiting:
        return Note(Phrase.IN_QUEUE, {"place": game.waiting.index(player) + 1})
    if player in game.unsure:
        return Note(Phrase.GONE_HOME)
    if player in game.elsewhere:
        return Note(Phrase.AFTER_YOUR_ROUND)
    return None if player in game.queue else Note(Phrase.CUP_LEFT if game.cup else Phrase.NO_SEAT)


def _may_be_forced(conn: Connection, group: Group, deal: Deal, seat: int) -> bool:
    """Whether a slow notice holds just one move, which its owner could have had made for them."""
    round, options = deal.round, group.options_at(group.game_of(deal).table)
    if options.live or seat != round.turn or not deal.clock.reminders or len(legal_moves(round)) != 1:
        return False
    return not players.get(conn, deal.on_turn.player).forced_moves


def _table(
    conn: Connection, world: World, group: Group, game: Game, deal: Deal, also_named: tuple[int, ...] = ()
) -> TableView:
    drawn: dict[object, TableView] = conn.info.get(_DRAWN, {})
    key = (deal.id, also_named)
    if key not in drawn:
        drawn[key] = _new_table(conn, world, group, game, deal, also_named)
    return drawn[key]


def _new_table(
    conn: Connection, world: World, group: Group, game: Game, deal: Deal, also_named: tuple[int, ...]
) -> TableView:
    playing = tuple(seat.player for seat in deal.seats)
    waiting = tuple(player for player in game.seated + game.waiting if player not in playing)
    elsewhere = tuple(player for player in game.elsewhere if player not in playing)
    new_here = any(is_person(player) and player not in game.in_a_row for player in playing)
    at, over = timeout_at(group, deal), deal.round.over
    public = _as_the_others_see_it(deal)
    return TableView(
        venue=venue(conn, group, playing + waiting + elsewhere + also_named, game.table),
        stamp=game.stamp,
        public=public,
        players=playing,
        stand_ins=frozenset(number for number, seat in enumerate(deal.seats) if seat.stand_in),
        waiting=waiting,
        log=tuple(deal.log),
        deadline=local_time(group, at) if at else None,
        paused=deal.paused,
        paused_by=deal.paused_by if deal.paused else None,
        practice=deal.practice,
        beers=deal.beers,
        called=deal.clock.called and not over,
        reminders=deal.clock.reminders,
        shuffler=deal.shuffler,
        agreed=tuple(deal.agreed),
        private_hands=world.private_hands,
        turns=deal.turns,
        give_in=GiveIn.DRAW if deal.withheld else public_way_to_give_in(public),
        turned_up=public.rules.opening == "inert"
        and len(public.pile) == 1
        and not any(seat.played for seat in deal.seats),
        removed=frozenset(number for number, seat in enumerate(deal.seats) if seat.removed),
        queued=tuple(player for player in waiting if player not in game.seated),
        elsewhere=elsewhere,
        picking_up=new_here and deal.turns < len(playing) and not over,
        away={
            n: local_time(group, seat.away_until)
            for n, seat in enumerate(deal.seats)
            if seat.away and not over
        },
        slowed=deal.slowed_at is not None and deal.turns <= deal.slowed_at + 2 * len(playing),
        previous=game.previous,
        stop_votes=(len(voters(deal) & set(deal.stoppers)), len(voters(deal))) if deal.stoppers else None,
        app=link_to(world, group, game),
        offers=offers.at_table(group, game),
    )


def _as_the_others_see_it(deal: Deal) -> PublicView:
    """The public view, which hides a draw for as long as its card may yet be played."""
    public = public_view(deal.round)
    if not deal.withheld:
        return public
    recycled = any(line.event.what is Happening.RECYCLES for line in deal.withheld)
    counts = tuple(0 if seat == public.turn else count for seat, count in enumerate(public.counts))
    return replace(public, counts=counts, talon=0 if recycled else public.talon + 1)
