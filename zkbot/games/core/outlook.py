"""Who deals next, and with how many cards. Worked out afresh, as seats, rules and the league change."""

from dataclasses import replace

from sqlalchemy import Connection

from zkbot.games.core.evening import evening_as_it_stands
from zkbot.rules.house import HouseRules
from zkbot.rules.match import Match
from zkbot.store import guests, leagues, players, rounds
from zkbot.store.groups import Group
from zkbot.store.snapshot import Game
from zkbot.values.views import Outcome


def match_ahead(conn: Connection, group: Group, game: Game) -> Match | None:
    """The match that the next round belongs to, if any."""
    if game.next_is_practice or not game.rules.has_match:
        return None
    return leagues.match(conn, group.id)


def next_dealer(game: Game, match: Match | None, house: HouseRules) -> int | None:
    """Who deals the table's next round. None if that must be drawn by lot."""
    if match is not None:
        return match.dealer_among(game.seated)
    if game.deal is None or game.cup:
        return None
    seats = game.deal.seats
    if house.dealer == "rotate":
        order = [(game.deal.dealer + step) % len(seats) for step in range(1, len(seats) + 1)]
    else:
        order = list(reversed(game.deal.round.places))[:1]
    return next((seats[seat].player for seat in order if seats[seat].player in game.seated), None)


def league_dealer(conn: Connection, group: Group) -> int | None:
    """Who deals the next league round, if that is known yet. With several tables, each has its own."""
    if len(group.games) > 1:
        return None
    game = next(iter(group.games.values()), None)
    house = game.rules if game else group.options.rules
    if not house.has_match:
        return next_dealer(game, None, house) if game else None
    if any(deal.round.rules.has_match for deal in group.league_deals):
        return None  # Whoever loses that one.
    match = leagues.match(conn, group.id)
    return match.dealer_among(game.seated if game else ()) or match.dealer_among(
        [*players.present(conn, group.id), *guests.of_group(conn, group.id)]
    )


def is_latest(group: Group, outcome: Outcome, table: int) -> bool:
    """Whether no deal has followed. After one, a result is history."""
    deal = game.deal if (game := group.games.get(table)) else None
    return deal is None or (deal.outcome is not None and deal.outcome.stamp == outcome.stamp)


def as_it_stands(conn: Connection, group: Group, outcome: Outcome, table: int) -> Outcome:
    """The outcome with what lies ahead of it, by the seats, rules and league of this moment."""
    game, loser = group.games.get(table), outcome.places[-1].player
    if game and game.opened > outcome.stamp:
        game = None  # Another table has that number by now.
    house = game.rules if game else group.options.rules
    seated, waiting = (tuple(game.seated), tuple(game.waiting)) if game else ((), ())
    if game:
        match = match_ahead(conn, group, game)
        dealer = next_dealer(game, match, house)
    else:
        match = leagues.match(conn, group.id) if house.has_match and outcome.number else None
        dealer = league_dealer(conn, group) if match else None
    voided = bool(outcome.number and rounds.is_voided(conn, group.id, outcome.number))
    lost_a_card = outcome.loser_size is not None and not voided
    others_next = waiting or outcome.sitting_down or set(seated) != {each.player for each in outcome.places}
    return replace(
        outcome,
        dealer=dealer,
        dealer_size=match.size(dealer) if match and dealer else house.deal_size,
        loser_size=match.size(loser) if match and lost_a_card else None,
        loser_left=loser not in seated,
        champions=() if voided else outcome.champions,
        last_round_next=match is not None and not all(map(match.size, seated)),
        voided=voided,
        next_seated=seated if others_next else (),
        queue=waiting,
        elsewhere=tuple(game.elsewhere) if game else (),
        ending=leagues.ending(conn, group.id, outcome.number) if outcome.number else None,
        evening=outcome.evening and evening_as_it_stands(conn, group, outcome.evening),
    )
