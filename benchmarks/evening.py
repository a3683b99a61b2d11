"""Whole evenings under Telegram's limit, on an injected clock: the machine's speed changes no figure."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from statistics import mean, median
from tempfile import TemporaryDirectory

from benchmarks.report import Line
from tests.support.evenings import Evening, an_evening, beside_a_slow_table, beside_two_live_tables
from tests.support.referee import Wrong
from tests.support.scorecard import GOALS, NEXT_DEAL, Part, Scorecard
from zkbot.store import schema
from zkbot.store.database import parse_url

SETTINGS = (*NEXT_DEAL, (4, 12))  # Players, and seconds of thinking.
ROUNDS, SEEDS = 5, (1, 2, 3)
FIRST_TABLE_MOVES, OTHER_TABLE_MOVES, TABLE_ANSWERED = 7.5, 30, 20


@asynccontextmanager
async def _evening(players: int, think: int, seed: int) -> AsyncIterator[Evening]:
    with TemporaryDirectory() as folder:
        url = f"sqlite:///{folder}/zkbot.sqlite3"
        schema.migrate(parse_url(url))
        async with an_evening(url, players, think, seed) as evening:
            yield evening


async def evenings(quick: bool) -> list[Line]:
    return [
        line for setting in SETTINGS[: 1 if quick else None] for line in await _of_one_kind(*setting, quick)
    ]


async def _of_one_kind(players: int, think: int, quick: bool) -> list[Line]:
    rounds, minutes = 2 if quick else ROUNDS, []
    cards = {part: Scorecard() for part in (Part.LATER, Part.SETTLED, Part.WHOLE)}
    for seed in SEEDS[: 1 if quick else None]:
        async with _evening(players, think, seed) as evening:
            await evening.play(rounds=rounds)
        times = evening.referee.rounds
        minutes.append((times[rounds - 1][1] - times[0][0]) / 60)
        for part, card in cards.items():
            card.add(evening.referee, evening.players, part, 0, times[-1][0])

    who, deals = f"{players} players thinking {think} s", cards.pop(Part.LATER)
    most, truth = NEXT_DEAL.get((players, think)), GOALS[think] if players == 4 else None
    waits = f"{median(deals.pickups):.1f} s, at most {max(deals.pickups):.1f} s"
    moves = cards[Part.WHOLE].moves / len(minutes)
    return [
        Line(
            "evening",
            f"{who}: from Další kolo until all hold their cards and see the table",
            f"{most} s, no tap" if most else "–",
            f"{waits}; {deals.taps_for_cards} taps in {len(deals.pickups)} deals",
            max(deals.pickups) <= most and not deals.taps_for_cards if most else None,
        ),
        *(
            Line(
                "evening",
                f"{who}: {part.value}",
                str(truth or "–"),
                str(card),
                truth and not card.missed(truth),
            )
            for part, card in cards.items()
        ),
        Line("evening", f"{who}: {rounds} rounds", "–", f"{mean(minutes):.1f} minutes, {moves:.0f} moves"),
    ]


async def tables(quick: bool) -> list[Line]:
    """A live table of four who think for 3 s, beside two more live tables or beside a slow one."""
    three, waits, in_view = [], [], Scorecard()
    for seed in SEEDS[: 1 if quick else 2]:
        async with _evening(4, 3, seed) as evening:
            three.append(await beside_two_live_tables(evening, seconds=60 if quick else 240, players=4))
        in_view.add(evening.referee, evening.players, Part.WHOLE, 0, evening.harness.now)
        async with _evening(4, 3, seed) as evening:
            waits += await beside_a_slow_table(evening, moves=1 if quick else 5)
        in_view.add(evening.referee, evening.players, Part.WHOLE, 0, evening.harness.now)

    first = min(card.moves_a_minute for card, *_ in three)
    others = min(card.moves_a_minute for _, *cards in three for card in cards)
    hidden, played = sum(in_view.wrong[Wrong.OUT_OF_VIEW]), in_view.seconds
    return [
        Line(
            "tables",
            "Moves a minute at the first of three live tables, at worst",
            str(FIRST_TABLE_MOVES),
            f"{first:.1f}",
            first >= FIRST_TABLE_MOVES,
        ),
        Line(
            "tables",
            "The same at the others, at a tap a second",
            str(OTHER_TABLE_MOVES),
            f"{others:.1f}",
            others >= OTHER_TABLE_MOVES,
        ),
        Line(
            "tables",
            "/table for a slow game beside a live one",
            f"{TABLE_ANSWERED} s",
            f"{median(waits):.1f} s, at most {max(waits):.1f} s",
            max(waits) <= TABLE_ANSWERED,
        ),
        Line(
            "tables",
            "The player on turn must scroll on a 360×640 screen",
            "never",
            f"{hidden:.0f} s of {played:.0f} s",
            not hidden,
        ),
    ]
