"""The end of a round: its results, and who sits in the next."""

from collections.abc import Container, Sequence
from dataclasses import replace

from zkbot.games.core.evening import day_at, league_evening, practice_evening
from zkbot.games.core.events import Closure, Resumed, RoundEnded, RoundPlayed
from zkbot.games.core.outlook import match_ahead, next_dealer
from zkbot.games.core.room import Room
from zkbot.games.table.rotation import pass_seats
from zkbot.league.results import Result, feats
from zkbot.rules.cards import FULL_DEAL, points, spell
from zkbot.rules.events import Events, Happening
from zkbot.rules.record import play_through
from zkbot.rules.round import Round
from zkbot.store import rounds
from zkbot.store.snapshot import Deal
from zkbot.values.ids import is_person
from zkbot.values.views import Evening, Outcome, Placing


def finish_round(room: Room, deal: Deal) -> None:
    group, game = room.group, room.game
    record = rounds.record_so_far(room.conn, deal.id)
    rounds.close(room.conn, deal.id, record, room.now)
    _, events = play_through(record)
    results = _results(deal, events)
    deal.outcome = _outcome(room, deal, events)
    room.tell(RoundPlayed(deal, results))
    if room.options.live:
        deal.outcome = replace(deal.outcome, evening=_evening(room, deal, results))

    if game.playing_since:
        game.tonight.append(deal.practice)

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


def outcome_of(
    round: Round,
    events: Events,
    players: Sequence[int],
    stamp: int,
    *,
    stood_in: Container[int],
    removed: Container[int],
) -> Outcome:
    """What the cards alone decided. `players` are by seat, and `stood_in` and `removed` are seats."""
    plays = (each for each in reversed(events) if each.what is Happening.PLAYS)
    return Outcome(
        stamp=stamp,
        places=tuple(
            Placing(
                players[seat],
                points(round.hands[seat]) if round.is_in(seat) else None,
                seat in round.resigned,
                seat in removed,
                spell(round.hands[seat]),
            )
            for seat in round.places
        ),
        lesni=None if round.lesni is None else players[round.lesni],
        by_stand_in=round.lesni in stood_in,
        beers=0,
        number=None,
        champions=(),
        loser_size=None,
        dealer=None,
        dealer_size=FULL_DEAL,
        last_round_next=False,
        seats=tuple(players),
        top=str(round.top),
        winning_card=next((str(each.card) for each in plays if each.seat == round.lesni), None),
    )


def _evening(room: Room, deal: Deal, results: Sequence[Result]) -> Evening:
    day, previous = day_at(room.group, room.now), room.game.previous
    if deal.practice:
        return practice_evening(previous.evening if previous else None, day, results)
    return league_evening(room.conn, room.group, day)


def _outcome(room: Room, deal: Deal, events: Events) -> Outcome:
    """What the round itself decided. The league adds its count, and `outlook` what lies ahead."""
    round, seats = deal.round, dict(enumerate(deal.seats))
    outcome = outcome_of(
        round,
        events,
        [seat.player for seat in deal.seats],
        room.game.stamp,
        stood_in={number for number, seat in seats.items() if seat.stand_in},
        removed={number for number, seat in seats.items() if seat.removed},
    )
    return replace(
        outcome,
        beers=deal.beers,
        rules=None if round.rules == room.group.options.rules else round.rules,
        round_id=deal.id,
        timed_out=tuple(deal.timed_out),
        stood_in=tuple(deal.stood_in),
    )


def _results(deal: Deal, events: Events) -> list[Result]:
    results = []
    for place, number in enumerate(deal.round.places, 1):
        seat = deal.seats[number]
        lesni = number == deal.round.lesni and not seat.stand_in
        results.append(
            Result(seat.player, number, place, lesni, seat.dealt, *feats(number, events), deal.beers)
        )
    return results
