"""Records: a round as one JSON object, which replays with no random generator."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from zkbot.rules.cards import Cards, Malformed, parse_card
from zkbot.rules.events import Events
from zkbot.rules.house import HouseRules
from zkbot.rules.moves import Illegal, parse_move
from zkbot.rules.round import Round, deal, legal_moves
from zkbot.rules.step import Step, step

FORMAT = 1
T = TypeVar("T")


class BadRecord(ValueError):
    def __init__(self, why: str, move: int | None = None) -> None:
        super().__init__(why)
        self.move = move  # Counted from 1; None if no move is at fault.


@dataclass(frozen=True, slots=True)
class Record:
    rules: HouseRules
    deal: tuple[int, ...]
    dealer: int
    deck: Cards
    shuffles: tuple[Cards, ...] = ()
    moves: tuple[str, ...] = ()

    @classmethod
    def parse(cls, data: object) -> "Record":
        if not isinstance(data, dict):
            raise BadRecord("a record must be a JSON object")
        try:
            if _field(data, "format", int) != FORMAT:
                raise Malformed(f"only format {FORMAT} is known")
            shuffles = _list(data.get("shuffles", []), "shuffles", list)
            return cls(
                rules=HouseRules.parse(_field({"rules": {}, **data}, "rules", dict)),
                deal=tuple(_list(_field(data, "deal", list), "deal", int)),
                dealer=_field(data, "dealer", int),
                deck=_cards(_field(data, "deck", list), "deck"),
                shuffles=tuple(_cards(talon, "a shuffle") for talon in shuffles),
                moves=_moves(_field(data, "moves", list)),
            )
        except Malformed as error:
            raise BadRecord(str(error)) from None

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "rules": self.rules.changed(),
            "deal": list(self.deal),
            "dealer": self.dealer,
            "deck": list(map(str, self.deck)),
            "shuffles": [list(map(str, talon)) for talon in self.shuffles],
            "moves": list(self.moves),
        }


def replay(record: Record) -> Iterator[Step]:
    """The round as dealt, then after each move. Raises `BadRecord` at the first fault."""
    try:
        round = deal(record.rules, record.deal, record.dealer, record.deck)
    except Malformed as error:
        raise BadRecord(str(error)) from None
    yield round, ()

    talons = iter(record.shuffles)

    def shuffle(pile: Cards) -> Cards:
        talon = next(talons, None)
        if talon is None:
            raise Malformed("the pile is turned over, but its shuffle is missing")
        if sorted(talon) != sorted(pile):
            raise Malformed("the shuffle does not hold the cards of the pile")
        return talon

    for number, text in enumerate(record.moves, 1):
        try:
            round, events = step(round, parse_move(text), shuffle)
        except Malformed as error:
            raise BadRecord(str(error), number) from None
        except Illegal as error:
            raise BadRecord(f"{text}: {error}", number) from None
        yield round, events


def play_through(record: Record) -> tuple[Round, Events]:
    """The position after the last move, and all that happened on the way."""
    steps = list(replay(record))
    return steps[-1][0], tuple(event for _, events in steps for event in events)


def position(round: Round) -> dict[str, Any]:
    return {
        "turn": None if round.over else round.turn,
        "hands": [list(map(str, hand)) for hand in round.hands],
        "top": str(round.top),
        "talon": len(round.talon),
        "legal": sorted(map(str, legal_moves(round))),
        "lesni": round.lesni,
        "places": list(round.places) or None,
    }


_KINDS = {int: "a whole number", str: "a string", list: "a list", dict: "an object"}


def _field(data: Mapping[str, object], key: str, kind: type[T]) -> T:
    if key not in data:
        raise Malformed(f"{key!r} is missing")
    return _checked(data[key], repr(key), kind)


def _checked(value: object, name: str, kind: type[T]) -> T:
    # JSON's true would otherwise pass for 1.
    if not isinstance(value, kind) or isinstance(value, bool):
        raise Malformed(f"{name} must be {_KINDS[kind]}")
    return value


def _list(values: object, name: str, kind: type[T]) -> list[T]:
    return [_checked(value, f"each item of {name}", kind) for value in _checked(values, name, list)]


def _cards(values: object, name: str) -> Cards:
    return tuple(map(parse_card, _list(values, name, str)))


def _moves(values: list[object]) -> tuple[str, ...]:
    for number, value in enumerate(values, 1):
        if not isinstance(value, str):
            raise BadRecord("a move must be a string", number)
    return tuple(map(str, values))
