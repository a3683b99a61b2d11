"""The rules as a table plays them, and the crib of special cards."""

from typing import NamedTuple

from zkbot.presenting.options import describe_rules, rules_name
from zkbot.presenting.text import Text, say
from zkbot.rules.house import HouseRules
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue

# Any other house rule is told under the turn.
_PLACED = {"ober", "opening", "finish", "ending", "dealer", "hand", "beer"}
_CRIB_CARDS = {
    "ober": ["Qr"],
    "unter": ["Jb"],
    "seven": ["7a", "10r"],
    "ace": ["Ab"],
    "green": ["Kg"],
    "red": ["Kr"],
}


class CribRow(NamedTuple):
    cards: list[str]
    name: str
    text: str


def title(rules: HouseRules, words: Catalogue) -> Text:
    return say(words, "rules-title", name=rules_name(rules, words))


def sections(venue: Venue, words: Catalogue) -> list[list[Text]]:
    rules, said = venue.options.rules, describe_rules(venue, words)
    match = [say(words, "rules-match")] if rules.has_match and not venue.solo else []
    return [
        [say(words, "rules-turn"), *(rule for name, rule in said.items() if name not in _PLACED)],
        [say(words, "rules-cards"), said["ober"], said["opening"]],
        [
            say(words, "rules-end"),
            said["finish"],
            say(words, f"rules-empty-{rules.finish}"),
            said["ending"],
            say(words, "rules-points"),
        ],
        [say(words, "rules-league"), said["hand"], said["dealer"], *match, say(words, "rules-shuffle")],
        *([[said["beer"], say(words, "beer-warning")]] if rules.beer == "on" else []),
    ]


def crib(rules: HouseRules, words: Catalogue) -> list[CribRow]:
    return [
        CribRow(cards, words.plain(f"crib-{key}"), words.plain(f"crib-{key}-text", **rules.named()))
        for key, cards in _CRIB_CARDS.items()
    ]
