"""Holds what each phone shows against the stored moves, and times every difference."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum

from sqlalchemy import text

from tests.support.phone import in_view
from tests.support.player import GIVING_IN, buttons_of, hand_of, is_deciding, named_on_turn
from zkbot.rules.record import replay
from zkbot.store import groups
from zkbot.store.rounds import record_so_far

_GROUP = text("SELECT id FROM groups WHERE chat_id = :chat")
# Its own reading of the screens, so that it shares no mistake with the code that draws them.
_SUITS = {"🍃": "g", "❤️": "r", "🔔": "b", "🌰": "a"}
_NAMES = {"sedm": "7", "osm": "8", "dev": "9", "des": "10", "spod": "J", "svrš": "Q", "král": "K", "es": "A"}
_COURT = {"Sp": "J", "Sv": "Q"}


class Wrong(Enum):
    TABLE = "the turn, top card, wish, threat or counts"
    HAND = "a hand's cards, or anything it says of the turn and the top card"
    CLAIM = "a hand asks for a move out of turn"
    NO_CARDS = "the cards are dealt, but they or their table are not on this phone yet"
    OUT_OF_VIEW = "the player on turn must scroll for the top card, their cards or the way to give in"


@dataclass
class Spell:
    what: Wrong
    who: str | None  # None for the group's table.
    start: float
    end: float = math.inf


class Referee:
    """Call `look` whenever a screen or the game may have changed. `people` are in the order of seats."""

    def __init__(self, engine, group, people, private=False, table=1):
        self.engine, self.group, self.people, self.private = engine, group, people, private
        self.table = table
        self.spells = []
        self.moves = []  # When each was made. A draw and what is done with that card are one move.
        self.rounds = []  # When each was dealt, and when it ended.
        self._open = {}
        self._id = self._round = None
        self._arrived = set()  # Who has been shown this round's cards, and None once its table is shown.
        self._made = 0

    def look(self, now):
        self._follow_the_game(now)
        wrong = set(self._faults()) if self._round else set()
        for fault in self._open.keys() - wrong:
            spell = self._open.pop(fault)
            spell.end = now
            if spell.what is Wrong.OUT_OF_VIEW and spell.start == now:
                self.spells.remove(spell)  # A new message and the deletion of its old one.
        for fault in wrong - self._open.keys():
            self._open[fault] = Spell(*fault, now)
            self.spells.append(self._open[fault])
        return wrong

    def _follow_the_game(self, now):
        with self.engine.begin() as conn:
            group = groups.get(conn, conn.scalar(_GROUP, {"chat": self.group.id}) or 0)
            game = group and group.games.get(self.table)
            latest = game and game.deal and game.deal.id
            record = latest and record_so_far(conn, latest)
        if not record or (latest, len(record.moves)) == (self._id, self._made):
            return
        if latest != self._id:
            self._id, self._made, self._arrived = latest, 0, set()
            self.rounds.append([now, math.inf])
        positions = [position for position, _ in replay(record)]
        self.moves += [now for position in positions[self._made + 1 :] if not position.just_drew]
        self._round, self._made = positions[-1], len(record.moves)
        if self._round.over:
            self.rounds[-1][1] = now

    def _faults(self):
        table, over = table_in(self.group, self.people), self._round.over
        if table and named_on_turn(table):
            self._arrived.add(None)
        if None not in self._arrived:
            if not over and not self.private:
                yield Wrong.NO_CARDS, None
        elif table and not self._table_is_right(table):
            yield Wrong.TABLE, None
        for seat, person in enumerate(self.people):
            chat, name = person.private if self.private else self.group, person.first_name
            hand = hand_of(person, chat)
            holds_cards = hand and re.search("Máš|Jsi na tahu|měníš|Lížeš", hand.text)
            if holds_cards and self._hand_is_right(hand, seat):
                self._arrived.add(name)
            if not holds_cards or name not in self._arrived:  # It may still be the last round's.
                if not over:
                    yield Wrong.NO_CARDS, name
                continue
            asked = is_deciding(hand) or (table and named_on_turn(table) == name and not self.private)
            if (
                asked
                and not over
                and not _has_all_in_view(person, chat, hand, None if self.private else table)
            ):
                yield Wrong.OUT_OF_VIEW, name
            if self.private and not self._table_is_right(hand):
                yield Wrong.TABLE, name
            on_turn = not self._round.over and seat == self._round.turn
            false_claim = is_deciding(hand) and not on_turn
            if false_claim:
                yield Wrong.CLAIM, name
            if false_claim or ("Počkej" in hand.text and on_turn) or not self._hand_is_right(hand, seat):
                yield Wrong.HAND, name

    def _table_is_right(self, table):
        round = self._round
        if round.over:
            return named_on_turn(table) is None
        counts = [len(hand) for hand in round.hands]
        if round.just_drew:
            counts[round.turn] = 0  # That draw is secret until its card is played or kept.
        seats = re.findall(r"^(?:▶️|▫️) (.+) · (\d+|prázdná)", table.text, re.MULTILINE)
        shown = [(name, int(count.replace("prázdná", "0"))) for name, count in seats]
        names = [person.first_name for person in self.people]
        return (
            named_on_turn(table) == names[round.turn]
            and shown == list(zip(names, counts, strict=True))
            and self._pile_is_right(table)
        )

    def _hand_is_right(self, hand, seat):
        held = Counter(map(str, self._round.hands[seat]))
        if not self.private and "Nahoře:" in hand.text and not self._pile_is_right(hand):
            return False
        if wishing := re.search(r"^(\S+)\s(\S+): na jakou", hand.text, re.MULTILINE):
            return _card(*wishing.groups()) in held
        shown = Counter()
        for button in buttons_of(hand):
            if card := re.match(rf"({'|'.join(_SUITS)}) (\S+)(?: ×(\d))?", button.label):
                shown[_card(card[1], card[2])] += int(card[3] or 1)
        return shown == held

    def _pile_is_right(self, message):
        round, words = self._round, message.text
        suit, rank = re.search(r"Nahoře: (\S+) \S+ (\w+)", words).groups()
        wish = re.search(r"Mění se na (\S+)", words)
        threat = re.search(r"⚠️ (?:Ber\w+ se (\d+)|Stojí se)", words)
        return (
            _rank(rank) + _SUITS[suit] == str(round.top)
            and (wish and (_SUITS.get(wish[1]) or _rank(wish[1]))) == round.wish
            and (threat and int(threat[1] or 0)) == (round.threat and round.threat.owed)
        )


def table_in(group, people):
    """The message that shows these people's round in full, if any does."""
    shared = (each for each in reversed(group.messages) if not each.receiver and "Talón" in each.text)
    return next((each for each in shared if people[0].first_name in each.text), None)


def _has_all_in_view(person, chat, hand, table):
    seen = in_view(person, chat)
    lines = [line for message in (hand, table) for line in seen.lines.get(message, ())]
    buttons = [button for message in (hand, table) for button in seen.buttons.get(message, ())]
    offered = [button for message in (hand, table) if message for button in buttons_of(message)]
    return (
        any("Nahoře:" in line for line in lines)
        and all(button in buttons for button in buttons_of(hand))
        and _can_give_in(buttons) == _can_give_in(offered)
    )


def _can_give_in(buttons):
    return any(button.label.startswith(GIVING_IN) for button in buttons)


def _card(suit, rank):
    return _COURT.get(rank, rank) + _SUITS[suit]


def _rank(word):
    return next(rank for stem, rank in _NAMES.items() if word.startswith(stem))
