"""A sheet: what someone is writing into the league, until it is confirmed. Stored by field name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Self

from zkbot.rules.cards import FULL_DEAL


class Purpose(StrEnum):
    ROUNDS = "rounds"  # New ones, played with real cards.
    CORRECTION = "correction"  # The right places of one that is in the league.
    BALANCES = "balances"  # An old league's.
    RENAME = "rename"  # A guest's new name.


@dataclass(frozen=True, slots=True)
class Entry:
    """A member, or a new guest. With neither, it must still be asked who is meant."""

    player: int = 0
    guest: str = ""
    among: tuple[int, ...] = ()  # Whom to offer then; by default everyone.
    typed: str = ""  # The name that was asked about.
    near: bool = False  # That name only resembles someone's. It may be a new guest's, or a nickname.
    like: str = ""  # Another new name on the sheet, of which it may be a misspelling.
    lesni: int = 0  # These two are an opening balance.
    rounds: int = 0

    @property
    def open(self) -> bool:
        return not (self.player or self.guest)

    @property
    def stranger(self) -> str:
        """Its name, if that belongs to nobody whom the league knows."""
        return self.guest or (self.typed if self.near and self.open else "")


Row = tuple[Entry, ...]


@dataclass(frozen=True, slots=True)
class Timing:
    """When a sheet's rounds were played and under which rules, fixed as it is written down."""

    finished_at: float
    moment: int  # Of its first round. The others follow it one by one.
    season: int
    in_match: bool
    beer: bool
    # A sheet from format 2 was stored without the rest.
    dealt: int = FULL_DEAL  # Each player's cards, outside a match.
    after_closing: bool = False  # Their season had closed by the time that they were written down.
    # The start and the end of their season, if it passed with no rounds. `season` is the number that it gets.
    skipped: tuple[float, float] | None = None

    def with_season_added(self, added: "Timing") -> Self:
        """The timing after another sheet's skipped season has got its number."""
        assert added.skipped is not None
        if self.skipped == added.skipped:
            return replace(self, skipped=None)
        earlier = self.skipped is not None and self.skipped < added.skipped
        return self if earlier or self.season < added.season else replace(self, season=self.season + 1)


@dataclass(frozen=True, slots=True)
class Sheet:
    author: int  # Of one that the bot opened, whoever changed it last.
    purpose: Purpose = Purpose.ROUNDS
    rows: tuple[Row, ...] = ((),)  # Each round from first place to last. Other purposes have one row.
    day: date | None = None  # The other evening that it names.
    timing: Timing | None = None  # Once new rounds have been written down.
    number: int = 0  # The round that it puts right.
    name: str = ""  # The guest's new name.
    picking: bool = False  # More players may follow.
    line_up: tuple[int, ...] = ()  # Offered first, and enough to end the picking.
    tag: str = ""  # Whose it is, if the bot opened it. Exactly its line-up must then be placed.
    keepers: tuple[int, ...] = ()  # Who may then place and confirm it besides.
    dealt: int = 0  # The cards that each of them then gets.
    resigned: tuple[int, ...] = ()  # Who then take the places after its line-up.
    repeats: bool = False  # It equals what someone has written, and nobody has said that it is another.
    page: int = 0  # Of the players offered.
    revision: int = 0  # Ano holds only for the entries that it was drawn with.
    due_at: float | None = None  # When it is reminded of, or after that, when it lapses.
    reminded: bool = False
    id: int = 0

    @property
    def entries(self) -> list[Entry]:
        return [entry for row in self.rows for entry in row]

    @property
    def players(self) -> list[int]:
        return [entry.player for entry in self.entries if entry.player]

    @property
    def question(self) -> Entry | None:
        """The first entry that does not say who is meant."""
        return next((entry for entry in self.entries if entry.open), None)

    @property
    def same_guest(self) -> str:
        """The sheet's new guest whom the name in question may misspell, unless they are in that round."""
        like = self.question.like if self.question else ""
        guest = next((each.guest for each in self.entries if like and like in (each.guest, each.typed)), "")
        return "" if any(each.guest == guest for each in self._beside_the_question) else guest

    @property
    def complete(self) -> bool:
        return not self.picking and self.question is None

    @property
    def by_buttons(self) -> bool:
        """Whether it is one round, whose places can be picked."""
        return self.purpose in (Purpose.ROUNDS, Purpose.CORRECTION) and len(self.rows) == 1

    @property
    def holds_up(self) -> int | None:
        """The season that cannot be decided without it."""
        timing = self.timing
        return (
            timing.season if timing and self.purpose is Purpose.ROUNDS and not timing.after_closing else None
        )

    @property
    def adds_season(self) -> int:
        """The number of the season that it would add to the archive, or 0."""
        return self.timing.season if self.timing and self.timing.skipped else 0

    @property
    def ruled_out(self) -> set[int]:
        """The players who cannot be chosen next, as they are in that round already."""
        return {entry.player for entry in self._beside_the_question if entry.player}

    @property
    def _beside_the_question(self) -> list[Entry]:
        """The entries of the rounds that the next answer goes into."""
        question = self.question
        asking = [
            row for row in self.rows if question is None or any(_settles(question, each) for each in row)
        ]
        return [entry for row in asking for entry in row]

    def answered(self, question: Entry, player: int = 0, guest: str = "") -> Self:
        """The sheet with a question's answer, which for a near name holds wherever that was typed."""
        return self._with(
            lambda each: replace(each, player=player, guest=guest) if _settles(question, each) else each
        )

    def offering(self, question: Entry, among: tuple[int, ...]) -> Self:
        return self._with(lambda each: replace(each, among=among) if _settles(question, each) else each)

    def with_stranger(self, name: str, player: int, *, nickname: bool) -> Self:
        """The sheet once it is known who a stranger is, and whether that name is a nickname of theirs."""

        def known(entry: Entry) -> Entry:
            if entry.typed not in ("", name):  # Another spelling, which stays to become a nickname.
                return replace(entry, player=player, guest="")
            return replace(entry, player=player, guest="", typed=name if nickname else "", near=nickname)

        return self._with(lambda each: known(each) if each.stranger == name else each)

    def asking_about(self, name: str, player: int) -> Self:
        """The sheet with a question on whether a new guest is this player, unless the two share a round."""
        rows = [row for row in self.rows if any(each.guest == name for each in row)]
        if any(each.player == player for row in rows for each in row):
            return self

        def asked(entry: Entry) -> Entry:
            return replace(entry, guest="", among=(player,), typed=entry.typed or name, near=True)

        return self._with(lambda each: asked(each) if each.guest == name else each)

    def with_player(self, old: int, new: int) -> Self:
        """The sheet after one player's results have become another's."""

        def moved(ids: tuple[int, ...]) -> tuple[int, ...]:
            return tuple(dict.fromkeys(new if each == old else each for each in ids))

        def entry(each: Entry) -> Entry:
            return replace(each, player=new if each.player == old else each.player, among=moved(each.among))

        return replace(self._with(entry), line_up=moved(self.line_up), resigned=moved(self.resigned))

    def _with(self, changed: Callable[[Entry], Entry]) -> Self:
        return replace(self, rows=tuple(tuple(map(changed, row)) for row in self.rows))


def _settles(question: Entry, entry: Entry) -> bool:
    """Whether the answer to a question also settles this entry."""
    return entry is question or (question.near and entry.open and entry.typed == question.typed)


class Fate(StrEnum):
    """Why a sheet was never counted."""

    DISCARDED = "discarded"
    LAPSED = "lapsed"
    REPLACED = "replaced"  # Its author began another.
    SWITCHED_OFF = "switched-off"
    AUTHOR_GONE = "author-gone"
    GUEST_GONE = "guest-gone"
    CALLED_OFF = "called-off"  # By whoever had it opened.


@dataclass(frozen=True, slots=True)
class Dropped:
    sheet: Sheet
    fate: Fate
    by: int | None
