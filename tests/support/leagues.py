"""A league derived from nothing but its rows."""

from zkbot.league.ledger import derive
from zkbot.store import leagues, rounds
from zkbot.store.derivations import Change


def derived_league(conn, group):
    """The whole league, to check the stored one against."""
    return derive(rounds.in_order(conn, group), leagues.trail(conn, group))


def rebuild(conn, group):
    """Derive all standings, endings and checkpoints again, from the group's rounds and corrections."""
    leagues.replace(conn, group, leagues.work_out(conn, group, Change()))
