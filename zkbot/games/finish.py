"""The end of a round: its results, the league, and the message that says LESNÍ!"""

from sqlalchemy import Connection

from zkbot.games import seasons
from zkbot.games.room import Room
from zkbot.league.ledger import Played
from zkbot.league.results import Result, feats
from zkbot.rules.cards import points
from zkbot.rules.house import HouseRules
from zkbot.rules.match import Match
from zkbot.rules.record import Record, play_through
from zkbot.rules.round import FULL_DEAL
from zkbot.store import leagues, rounds
from zkbot.store.groups import Group
from zkbot.store.outbox import Kind, Priority
from zkbot.store.payloads import Payload
from zkbot.store.snapshot import Deal, Game
from zkbot.values.views import Outcome, Placing


def finish_round(room: Room, deal: Deal) -> None:
    group, game, round = room.group, room.game, deal.round
    record = rounds.record_so_far(room.conn, deal.id)
    rounds.close(room.conn, deal.id, record, room.now)
    results = _results(deal, record)
    champions = () if deal.practice else _enter_league(room, deal, results)

    # Whoever is away must not be dealt in again, to lose again.
    away = {seat.player for seat in deal.seats if seat.absent}
    game.unseat(away)
    match = match_ahead(room.conn, group, game)
    in_match = not deal.practice and round.rules.has_match
    dealer = next_dealer(game, match, group.options.rules)
    deal.lesson = None
    deal.outcome = Outcome(
        stamp=group.stamp,
        places=tuple(
            Placing(
                deal.seats[seat].player,
                points(round.hands[seat]) if round.is_in(seat) else None,
                seat in round.resigned,
            )
            for seat in round.places
        ),
        lesni=None if round.lesni is None else deal.seats[round.lesni].player,
        by_stand_in=round.lesni is not None and not results[0].lesni,
        number=None if deal.practice else group.rounds,
        dealer=dealer,
        dealer_size=match.size(dealer) if match and dealer else FULL_DEAL,
        loser_size=match.size(results[-1].player) if match and in_match and not champions else None,
        champions=champions,
        last_round_next=match is not None and not all(map(match.size, game.seated)),
        beers=deal.beers,
    )

    game.active_at = room.now
    if deal.paused:
        deal.paused = False
        room.withdraw(Kind.PAUSE)
    for seat in deal.seats:
        room.touch_hands(seat.player, Priority.HAND)
    if not group.solo:
        room.post(Kind.RESULT, f"result:{deal.id}", Priority.RESULT, Payload(outcome=deal.outcome), loud=True)
    if not deal.practice and deal.season != group.season:
        seasons.announce_champion(room, deal.season)
    if not any(player > 0 for player in game.queue):
        room.clear_table()


def abandon_game(room: Room) -> None:
    """Clear the table. A running round keeps its record but leaves no result."""
    if deal := room.running:
        rounds.close(room.conn, deal.id, rounds.record_so_far(room.conn, deal.id), room.now)
    room.clear_table()


def match_ahead(conn: Connection, group: Group, game: Game) -> Match | None:
    """The match that the next round belongs to, if any."""
    if game.next_is_practice or not group.options.rules.has_match:
        return None
    return leagues.match(conn, group.id)


def next_dealer(game: Game, match: Match | None, house: HouseRules) -> int | None:
    """None if it must be drawn by lot."""
    if match is not None:
        return match.dealer_among(game.seated)
    if game.deal is None:
        return None
    seats = game.deal.seats
    if not house.has_match:
        order = [(game.deal.dealer + step) % len(seats) for step in range(1, len(seats) + 1)]
    else:
        order = list(reversed(game.deal.round.places))[:1]
    return next((seats[seat].player for seat in order if seats[seat].player in game.seated), None)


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


def _enter_league(room: Room, deal: Deal, results: list[Result]) -> tuple[int, ...]:
    group = room.group
    group.rounds += 1
    rounds.enter(room.conn, deal.id, group.rounds, results)
    league = leagues.load(room.conn, group.id, deal.season)
    champions = league.add(Played(group.rounds, deal.season, deal.round.rules.has_match, results))
    leagues.save(room.conn, group.id, league)
    return champions
