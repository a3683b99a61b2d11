"""What a stage needs, what stands in its way, and how long a cup takes."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection

from zkbot.cup.draw import table_sizes
from zkbot.cup.ranking import FINALISTS
from zkbot.cup.state import MOST_WITH_REAL_CARDS, ONLINE_BREAK, REAL_BREAK, OpenCup
from zkbot.games.core.elsewhere import playing_live
from zkbot.games.core.foot import is_idle, live_table
from zkbot.games.core.room import Room
from zkbot.games.core.world import World
from zkbot.rules.cards import MAX_SEATS, MIN_SEATS
from zkbot.rules.house import PRESETS, HouseRules, preset_of
from zkbot.store import players
from zkbot.store.groups import Group
from zkbot.values.cup import Obstacles, Plan
from zkbot.values.ids import TABLES
from zkbot.values.options import GroupOptions
from zkbot.values.round_length import round_length

USUAL_RULES = "rychlovka"
_SLOWEST_TABLE = 1.3  # How much longer than usual the slowest of several tables is assumed to take.
_CHANGING_SEATS = 120  # Seconds, assumed, to write a real round down and find the next table.


def rule_choices(group: Group) -> dict[str, HouseRules]:
    """The presets and the group's own rules, each with a rotating deal: a cup leaves the match alone."""
    own = replace(group.options.rules, dealer="rotate")
    choices = {name: replace(rules, beer=own.beer) for name, rules in PRESETS.items() if not rules.has_match}
    return choices if preset_of(own) else choices | {"own": own}


def pace_of(group: Group) -> int:
    return group.options.pace if group.options.live else GroupOptions().pace


def most_tables(cup: OpenCup) -> int:
    return MOST_WITH_REAL_CARDS if cup.real_cards else len(TABLES)


def tables_to_use(group: Group) -> list[int]:
    """The group's tables that the cup holds, then the free ones."""
    held = [table for table, game in group.games.items() if game.cup]
    return held + [table for table in TABLES if table not in group.games]


def in_private(world: World, group: Group, cup: OpenCup, count: int) -> bool:
    """Whether so many would get their cards in private. The group has room for one table's hands."""
    held, foot = [game.private for game in group.games.values() if game.cup], live_table(group)
    crowded = any(held) if held else foot is not None and not is_idle(foot, world.clock())
    return not cup.real_cards and (count > MAX_SEATS or cup.several_tables or crowded or world.private_hands)


def obstacles(
    conn: Connection, world: World, group: Group, cup: OpenCup, people: Sequence[int], now: float
) -> Obstacles:
    """Find what keeps these people from playing a stage. Entrants who are playing already need no Start."""
    if cup.real_cards:
        return Obstacles()
    needed = len(table_sizes(max(len(people), MIN_SEATS), len(TABLES)))
    missing = max(needed - len(tables_to_use(group)), 0)
    others = tuple(table for table, game in group.games.items() if not game.cup)
    seated = {player for game in group.games.values() if game.cup for player in game.queue}
    busy = playing_live(group, now, but_for=0) - seated
    served = cup.entrants if cup.stages and in_private(world, group, cup, len(cup.active)) else []
    asked = (
        [each for each in people if each not in served] if in_private(world, group, cup, len(people)) else []
    )
    return Obstacles(
        tables=others if missing else (),
        missing_tables=missing,
        unreachable=tuple(each for each in asked if not players.get(conn, each).reachable),
        busy=tuple(each for each in people if each in busy),
    )


def without_start(room: Room, cup: OpenCup) -> tuple[int, ...]:
    """Those who will have no way to get their cards until they press Start."""
    return obstacles(room.conn, room.world, room.group, cup, cup.expected, room.now).unreachable


def plan(group: Group, cup: OpenCup) -> Plan:
    """Estimate a cup of two or more entrants."""
    sizes = table_sizes(len(cup.entrants), most_tables(cup))
    between = REAL_BREAK + _CHANGING_SEATS if cup.real_cards else ONLINE_BREAK
    stage, final = (round_length(cup.rules, seats, pace_of(group)) for seats in (max(sizes), FINALISTS))
    if len(sizes) == 1:
        return Plan(1, cup.planned * (stage + between))
    return Plan(len(sizes), cup.planned * (_SLOWEST_TABLE * stage + between) + final)
