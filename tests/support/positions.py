"""Positions and moves in card notation, and random rounds to test properties on."""

import random
from collections import Counter
from collections.abc import Iterator

from zkbot.rules.cards import Cards, pack_for, parse_cards, spell
from zkbot.rules.events import Events
from zkbot.rules.house import CHOICES, HouseRules
from zkbot.rules.moves import Foul, Illegal, Move, Verb, parse_move, parse_wish
from zkbot.rules.round import Round, deal, legal_moves
from zkbot.rules.step import step


def position(hands: str, pile: str, talon: str | None = None, turn: int = 0, **rules: str) -> Round:
    """`position("8g Qb | 7r | ", "9a Qg>r")`: the hands by seat, then the pile with its top card last.

    Unless given, the talon is the rest of the pack in card order.
    """
    held = tuple(tuple(sorted(parse_cards(hand))) for hand in hands.split("|"))
    names, _, wish = pile.partition(">")
    played = parse_cards(names)
    rest = Counter(pack_for(len(held))) - Counter(sum(held, played))
    stock = tuple(sorted(rest.elements())) if talon is None else parse_cards(talon)
    return Round(HouseRules.parse(rules), held, stock, played, turn, parse_wish(wish) if wish else None)


def backwards(pile: Cards) -> Cards:
    """A shuffle whose result a test can write down."""
    return pile[::-1]


def played(round: Round, moves: str) -> tuple[Round, Events]:
    history: Events = ()
    for move in moves.split():
        round, events = step(round, parse_move(move), backwards)
        history += events
    return round, history


def after(round: Round, moves: str) -> Round:
    return played(round, moves)[0]


def refusal(round: Round, move: str) -> Foul | None:
    try:
        after(round, move)
    except Illegal as error:
        return error.foul
    return None


def hands(round: Round) -> list[str]:
    return [spell(hand) for hand in round.hands]


def options(round: Round) -> str:
    """The legal moves without their wishes: cards in card order, then `draw` or `pass`."""
    return " ".join(dict.fromkeys(str(move.card or move) for move in legal_moves(round)))


def random_deal(rng: random.Random) -> Round:
    rules = HouseRules(**{name: rng.choice(values) for name, values in CHOICES.items()})
    sizes = [rng.randint(0, 5) for _ in range(rng.randint(2, 5))]
    pack = pack_for(len(sizes))
    return deal(rules, sizes, rng.randrange(len(sizes)), tuple(rng.sample(pack, len(pack))))


def random_round(rng: random.Random, moves: int = 120) -> Iterator[tuple[Round, Events]]:
    """Each position of a round under random rules, with the events up to it."""
    round, history = random_deal(rng), ()
    # Some tables draw so much that the talon runs out; others play their hands empty.
    drawing = rng.choice((0.0, 0.2, 0.8))
    yield round, history
    for _ in range(moves):
        legal = legal_moves(round)
        if not legal:
            return
        move = legal[-1] if rng.random() < drawing else rng.choice(legal[:-1] or legal)
        if rng.random() < 0.01:
            verb = Verb.AGREE if round.can_agree and rng.random() < 0.5 else Verb.RESIGN
            move = Move(verb, seat=rng.choice(round.still_in()))
        round, events = step(round, move, lambda pile: tuple(rng.sample(pile, len(pile))))
        history += events
        yield round, history


def with_hidden_cards_swapped(round: Round, seat: int, rng: random.Random) -> Round:
    """The same round for this seat, with every card it cannot see dealt anew."""
    hidden = [card for other, hand in enumerate(round.hands) if other != seat for card in hand]
    hidden += round.talon
    rng.shuffle(hidden)
    dealt = tuple(
        hand if other == seat else tuple(sorted(hidden.pop() for _ in hand))
        for other, hand in enumerate(round.hands)
    )
    return round._replace(hands=dealt, talon=tuple(hidden))
