"""The end of a round: its results, the league, and the message that says LESNÍ!"""

from zkbot.games.core.outlook import match_ahead, next_dealer
from zkbot.games.core.room import ABOUT_A_ROUND, Room, hand_key
from zkbot.games.league import seasons
from zkbot.games.league.scoring import Scored, score_round
from zkbot.games.table.rotation import pass_seats
from zkbot.league.results import Result, feats
from zkbot.rules.cards import FULL_DEAL, points
from zkbot.rules.record import Record, play_through
from zkbot.store import leagues, rounds
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.store.snapshot import Deal
from zkbot.values.ids import is_person
from zkbot.values.views import Outcome, Placing


def finish_round(room: Room, deal: Deal) -> None:
    group, game, round = room.group, room.game, deal.round
    record = rounds.record_so_far(room.conn, deal.id)
    rounds.close(room.conn, deal.id, record, room.now)
    results = _results(deal, record)
    champions, loses_a_card = Scored() if deal.practice else score_round(room, deal.id, results)

    # Whoever is away must not be dealt in again, to lose again.
    away = tuple(
        seat.player for seat in deal.seats if (seat.absent or seat.away) and seat.player in game.queue
    )
    game.unseat({*away, *game.unsure})
    dealer = next_dealer(game, match_ahead(room.conn, group, game), game.rules)
    sitting_down = pass_seats(game, deal, dealer)
    deal.told, deal.stoppers = group.solo or room.options.live, []
    deal.lesson = None
    deal.outcome = Outcome(
        stamp=game.stamp,
        places=tuple(
            Placing(
                deal.seats[seat].player,
                points(round.hands[seat]) if round.is_in(seat) else None,
                seat in round.resigned,
                deal.seats[seat].removed,
            )
            for seat in round.places
        ),
        lesni=None if round.lesni is None else deal.seats[round.lesni].player,
        by_stand_in=round.lesni is not None and not results[0].lesni,
        number=None if deal.practice else group.rounds,
        champions=champions,
        beers=deal.beers,
        away=away,
        rules=None if round.rules == group.options.rules else round.rules,
        sitting_down=sitting_down,
        loser_size=leagues.match(room.conn, group.id).size(results[-1].player) if loses_a_card else None,
        # What lies ahead can still change, so `outlook` fills it in for each drawing.
        dealer=None,
        dealer_size=FULL_DEAL,
        last_round_next=False,
    )

    game.active_at = room.now
    if deal.paused:
        deal.paused = False
        room.withdraw(Kind.PAUSE)
    room.withdraw_questions(*ABOUT_A_ROUND)
    room.touch_outlook()
    for seat in deal.seats:
        # The result will bury it, and the next table too.
        room.withdraw(hand_key(Kind.PANEL, seat.player))
    if not group.solo:
        room.post(Kind.RESULT, f"result:{deal.id}", Priority.RESULT, Payload(outcome=deal.outcome), loud=True)
    if not deal.practice and deal.season != group.season:
        seasons.announce_champion(room, deal.season)
    if not any(map(is_person, game.queue)):
        room.clear_table()


def abandon_game(room: Room) -> None:
    """Clear the table. A running round keeps its record but leaves no result."""
    if deal := room.running:
        rounds.close(room.conn, deal.id, rounds.record_so_far(room.conn, deal.id), room.now)
    room.clear_table()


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
