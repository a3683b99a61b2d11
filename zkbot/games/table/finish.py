"""The end of a round: its results, and who sits in the next."""

from dataclasses import replace

from zkbot.games.core.events import Closure, Resumed, RoundEnded, RoundPlayed
from zkbot.games.core.outlook import match_ahead, next_dealer
from zkbot.games.core.room import Room
from zkbot.games.table.rotation import pass_seats
from zkbot.league.results import Result, feats
from zkbot.rules.cards import FULL_DEAL, points
from zkbot.rules.record import Record, play_through
from zkbot.store import rounds
from zkbot.store.snapshot import Deal
from zkbot.values.ids import is_person
from zkbot.values.views import Outcome, Placing


def finish_round(room: Room, deal: Deal) -> None:
    group, game = room.group, room.game
    record = rounds.record_so_far(room.conn, deal.id)
    rounds.close(room.conn, deal.id, record, room.now)
    deal.outcome = _outcome(room, deal)
    room.tell(RoundPlayed(deal, _results(deal, record)))

    # Whoever is away must not be dealt in again, to lose again.
    away = tuple(
        seat.player for seat in deal.seats if (seat.absent or seat.away) and seat.player in game.queue
    )
    game.unseat({*away, *game.unsure})
    dealer = next_dealer(game, match_ahead(room.conn, group, game), game.rules)
    deal.outcome = replace(deal.outcome, away=away, sitting_down=pass_seats(game, deal, dealer))
    deal.told, deal.stoppers, deal.lesson = group.solo or room.options.live, [], None
    game.active_at = room.now
    if deal.paused:
        deal.paused = False
        room.tell(Resumed())
    room.tell(RoundEnded(deal))
    if not any(map(is_person, game.queue)):
        room.close_table(Closure.QUIETLY)


def abandon_game(room: Room, why: Closure = Closure.QUIETLY, by: int | None = None) -> None:
    """Close the table. A running round keeps its record but leaves no result."""
    if deal := room.running:
        rounds.close(room.conn, deal.id, rounds.record_so_far(room.conn, deal.id), room.now)
    room.close_table(why, by)


def _outcome(room: Room, deal: Deal) -> Outcome:
    """What the round itself decided. The league adds its count, and `outlook` what lies ahead."""
    round = deal.round
    winner = None if round.lesni is None else deal.seats[round.lesni]
    return Outcome(
        stamp=room.game.stamp,
        places=tuple(
            Placing(
                deal.seats[seat].player,
                points(round.hands[seat]) if round.is_in(seat) else None,
                seat in round.resigned,
                deal.seats[seat].removed,
            )
            for seat in round.places
        ),
        lesni=winner.player if winner else None,
        by_stand_in=winner is not None and winner.stand_in,
        beers=deal.beers,
        rules=None if round.rules == room.group.options.rules else round.rules,
        number=None,
        champions=(),
        loser_size=None,
        dealer=None,
        dealer_size=FULL_DEAL,
        last_round_next=False,
    )


def _results(deal: Deal, record: Record) -> list[Result]:
    _, events = play_through(record)
    results = []
    for place, number in enumerate(deal.round.places, 1):
        seat = deal.seats[number]
        lesni = number == deal.round.lesni and not seat.stand_in
        results.append(
            Result(seat.player, number, place, lesni, seat.dealt, *feats(number, events), deal.beers)
        )
    return results
