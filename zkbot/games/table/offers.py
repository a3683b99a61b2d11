"""The one list of what can be done at a table now, besides moving, which the rules list for themselves.

A message that the whole group shares draws from all of it. `gate.offers_to` narrows it to one viewer, by
the conditions that the gate enforces.
"""

from collections.abc import Iterator

from zkbot.games.core.elsewhere import has_a_spare_seat, must_wait
from zkbot.games.core.seats import absent_seats, lagging_seats, may_agree
from zkbot.rules.cards import MAX_SEATS
from zkbot.rules.house import CHOICES, PRESETS
from zkbot.store.groups import Group
from zkbot.store.snapshot import Deal, Game
from zkbot.values import actions
from zkbot.values.actions import Action
from zkbot.values.ids import is_computer, is_person
from zkbot.values.options import LIVE_PACES, LONGEST_ABSENCE, NO_CLOCK, SLOW_PACES

_PACES = (*LIVE_PACES, *SLOW_PACES, NO_CLOCK)
_ABSENCES = (1, 3, LONGEST_ABSENCE, 0)  # Days. With none, one comes back.


def at_table(group: Group, game: Game) -> tuple[Action, ...]:
    """Every action that makes sense at this table now, whoever may take it."""
    stamp, deal = game.stamp, game.running
    if group.solo:
        alone = _decisions(stamp, deal) if deal else (actions.DealNext(stamp),)
        return (*alone, *_opponents(), actions.AskToStop(stamp))
    if game.cup:
        return tuple(_in_a_cup(group, game))
    slow = not group.options_at(game.table).live
    now = _in_the_round(stamp, deal, slow) if deal else _between_rounds(game)
    if must_wait(game):
        now = (each for each in now if not isinstance(each, actions.Resume))
    return (actions.Join(stamp), actions.Leave(stamp), *now, actions.AskToStop(stamp))


def _opponents() -> Iterator[Action]:
    return (actions.Solo(count, strong) for strong in (False, True) for count in range(1, MAX_SEATS))


def _in_a_cup(group: Group, game: Game) -> Iterator[Action]:
    yield actions.Leave(game.stamp)
    if deal := game.running:
        yield from (each for each in _decisions(game.stamp, deal) if not isinstance(each, actions.Kick))
    others = (table for table, other in group.games.items() if other.cup and other is not game)
    yield from map(actions.WatchTable, others)


def _between_rounds(game: Game) -> Iterator[Action]:
    stamp, computers = game.stamp, list(filter(is_computer, game.seated))
    yield actions.DealNext(stamp)
    if not game.lobby:
        yield actions.OpenLobby(stamp)
    if has_a_spare_seat(game):
        yield from (actions.AddComputer(stamp, strong) for strong in (False, True))
    yield from (actions.DropComputer(stamp, computer) for computer in computers)
    if not computers:
        yield actions.SetPractice(stamp, not game.practice)
    settings = {"preset": PRESETS, "pace": _PACES, **CHOICES}
    yield from (actions.SetTable(stamp, name, str(value)) for name in settings for value in settings[name])
    people = filter(is_person, game.queue)
    yield from (actions.Unseat(stamp, player) for player in people)


def _in_the_round(stamp: int, deal: Deal, slow: bool) -> Iterator[Action]:
    if not deal.paused:
        yield actions.Pause(stamp)
    yield from _decisions(stamp, deal)
    yield from (actions.SetTable(stamp, "pace", str(pace)) for pace in _PACES)
    if slow:
        yield actions.Nudge(stamp)
        yield from (actions.Away(stamp, days) for days in _ABSENCES)


def _decisions(stamp: int, deal: Deal) -> Iterator[Action]:
    if deal.paused:
        yield actions.Resume(stamp)
    for seat in absent_seats(deal):
        yield from (actions.StandIn(stamp, seat), actions.Kick(stamp, seat))
    yield from (actions.Kick(stamp, seat) for seat in lagging_seats(deal))
    if deal.stoppers:
        yield from (actions.Consent(stamp, to_stop) for to_stop in (True, False))
    elif may_agree(deal) and deal.shuffler is not None:
        yield from (actions.Agree(stamp, deal.shuffler), actions.Disagree(stamp))
    elif may_agree(deal):
        yield from (actions.Agree(stamp, seat) for seat in deal.round.still_in())
