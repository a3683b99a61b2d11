"""Dealing a round to those seated."""

from zkbot.games.core.answers import Done, Refused
from zkbot.games.core.events import Dealing, RoundDealt
from zkbot.games.core.outlook import as_it_stands, match_ahead, next_dealer
from zkbot.games.core.rights import require_between_rounds, require_seat
from zkbot.games.core.room import Room
from zkbot.games.core.use_case import UseCases
from zkbot.games.core.visit import Visit
from zkbot.games.table import lobby, turns
from zkbot.games.table.lessons import is_newcomer
from zkbot.rules import round as rules
from zkbot.rules.cards import MIN_SEATS, pack_for
from zkbot.rules.record import Record
from zkbot.store import rounds
from zkbot.store.snapshot import CALM_TURN, Clock, Deal, Seat
from zkbot.values.actions import DealNext
from zkbot.values.notes import Note, Phrase

cases = UseCases()


def _may_deal(visit: Visit, action: DealNext) -> None:
    game = require_between_rounds(visit, action)
    require_seat(visit)
    if len(game.seated) < MIN_SEATS and visit.my_id not in game.unsure and not lobby.to_be_asked(visit):
        raise Refused(Phrase.TOO_FEW_FREE if game.elsewhere else Phrase.TOO_FEW)


@cases.takes(DealNext, _may_deal)
def deal_next(visit: Visit, _: DealNext) -> Done:
    """Deal, unless a long break makes it necessary to ask first who is still here."""
    if lobby.call_the_roll(visit):
        return Done(Note(Phrase.GONE_HOME))
    if len(visit.game.seated) < MIN_SEATS:
        return Done(Note(Phrase.TOO_FEW))
    deal_round(visit, by=visit.me)
    return Done()


def deal_round(room: Room, by: int | None) -> None:
    """Deal to those seated. `by` is whoever asked for it, if anyone did."""
    group, game, house = room.group, room.game, room.game.rules
    room.pass_over_the_busy()
    match = match_ahead(room.conn, group, game)
    due = next_dealer(game, match, house)
    record = Record(
        rules=house,
        deal=tuple(match.size(player) if match else house.deal_size for player in game.seated),
        dealer=game.seated.index(due or room.world.lots.choice(game.seated)),
        deck=room.world.shuffle(pack_for(len(game.seated))),
    )
    turns.go_live(room)
    room.tell(Dealing())
    if game.deal and game.deal.outcome:
        game.previous = as_it_stands(room.conn, group, game.deal.outcome, room.table)
    group.stamp += 1
    game.stamp, game.active_at, game.lobby = group.stamp, room.now, False
    game.deal = Deal(
        id=rounds.begin(room.conn, group.id, group.season, record, room.now),
        season=group.season,
        practice=game.next_is_practice,
        dealer=record.dealer,
        round=rules.deal(house, record.deal, record.dealer, record.deck),
        seats=[
            Seat(
                player, size, active_at=room.now if player == by else 0, first_hand=is_newcomer(room, player)
            )
            for player, size in zip(game.seated, record.deal, strict=True)
        ],
        clock=Clock(room.now, room.now),
        tempo=0 if room.options.live else CALM_TURN,  # Picking up the cards fills the budget.
    )
    room.tell(RoundDealt())
    turns.begin_turn(room, game.deal)
