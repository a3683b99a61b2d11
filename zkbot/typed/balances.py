"""An old league as people type it: a name, its LESNÍ and, if they are known, its rounds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from zkbot.typed.misread import Cause, Misread
from zkbot.typed.names import Roster, Who, Written, identify
from zkbot.typed.tokens import Kind, Line, Token, parts_of, tokens_of
from zkbot.typed.words import Role, Words
from zkbot.values.sheets import MOST_BALANCES, MOST_OLD_ROUNDS
from zkbot.values.typed import name_key

_BROKEN_FIGURE = re.compile(r"[-+–]?[0-9][-–0-9.]*")  # „-1“ or „1.200“, which is no part of a name.
_FIGURES = (Kind.NUMBER, Kind.ORDINAL)
_BESIDE_FIGURES = (Role.ROUND, Role.PLACE, Role.FILLER, Role.THEN)  # „12× LESNÍ ze 40 kol a …“


@dataclass(frozen=True, slots=True)
class Balance:
    who: Who
    lesni: int
    rounds: int | None  # None if the old league did not count them.


@dataclass(slots=True)
class _Row:
    line: int
    ranked: bool
    name: list[str] = field(default_factory=list)
    figures: list[int] = field(default_factory=list)
    rounds_first: bool = False


def read_balances(lines: Sequence[Line], roster: Roster, words: Words) -> tuple[Balance, ...]:
    """Reads one or more balances on each line, as a plain or a numbered list, or raises `Misread`."""
    if len(lines) > MOST_BALANCES:
        raise Misread(Cause.MANY_BALANCES, most=MOST_BALANCES)
    rows = [row for line in lines for row in _rows(line, roster, words)]
    for row in rows:
        stray = any(_BROKEN_FIGURE.fullmatch(word) for word in row.name)
        if not row.name or stray or len(row.figures) not in (1, 2) or (rows[0].ranked and not row.ranked):
            raise Misread(Cause.CORRECTION, row.line)
    if len(rows) > MOST_BALANCES:
        raise Misread(Cause.MANY_BALANCES, most=MOST_BALANCES)
    figures = list(map(_lesni_and_rounds, rows))
    [whos] = identify([[Written(" ".join(row.name), row.line) for row in rows]], roster, words)
    return tuple(Balance(who, *each) for who, each in zip(whos, figures, strict=True))


def _rows(line: Line, roster: Roster, words: Words) -> list[_Row]:
    rows: list[_Row] = []
    for part in parts_of(line.text):
        tokens = [token for token in tokens_of(part, roster, words) if token.kind is not Kind.SIGN]
        named = False  # Whether a name is being read. None goes on past a comma.
        for at, token in enumerate(tokens):
            if _is_rank(tokens, at, rows):
                rows.append(_Row(line.number, ranked=True))
                named = True
            elif token.kind in _FIGURES and rows:
                rows[-1].figures.append(token.number)
                named = False
            elif named:
                rows[-1].name.append(token.text)
            elif token.word and rows and rows[-1].figures and token.role in _BESIDE_FIGURES:
                rows[-1].rounds_first |= token.role is Role.ROUND and len(rows[-1].figures) == 1
            elif name_key(token.text) or roster.spells(token.text):
                rows.append(_Row(line.number, ranked=False, name=[token.text]))
                named = True
    return rows or [_Row(line.number, ranked=False)]


def _is_rank(tokens: list[Token], at: int, rows: list[_Row]) -> bool:
    """Whether this number opens an item of a numbered list."""
    if tokens[at].kind not in _FIGURES:
        return False
    before_a_name = at + 1 < len(tokens) and tokens[at + 1].kind is Kind.NAME
    return not rows or (rows[0].ranked and before_a_name and (at == 0 or tokens[at].kind is Kind.ORDINAL))


def _lesni_and_rounds(row: _Row) -> tuple[int, int | None]:
    lesni, *rounds = reversed(row.figures) if row.rounds_first else row.figures
    if (row.rounds_first and not rounds) or not lesni <= max(rounds, default=lesni) <= MOST_OLD_ROUNDS:
        raise Misread(Cause.FIGURES, row.line, most=MOST_OLD_ROUNDS)
    return lesni, rounds[0] if rounds else None
