"""House rules and their presets."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Literal, get_args

from zkbot.rules.cards import FULL_DEAL, Malformed


@dataclass(frozen=True, slots=True)
class HouseRules:
    """Each rule's values, the default first. The menus, /rules and records all follow from these lines."""

    finish: Literal["ober", "any"] = "ober"
    ending: Literal["score", "play_on"] = "score"
    recycle: Literal["flip", "shuffle"] = "flip"
    opening: Literal["inert", "live"] = "inert"
    ober: Literal["wild", "strict"] = "wild"
    dealer: Literal["loser", "rotate"] = "loser"
    hand: Literal["full", "three"] = "full"
    beer: Literal["off", "on"] = "off"

    @classmethod
    def parse(cls, named: Mapping[str, object]) -> "HouseRules":
        for name, value in named.items():
            if name not in CHOICES:
                raise Malformed(f"unknown house rule {name[:20]!r}")
            if value not in CHOICES[name]:
                raise Malformed(f"house rule {name!r} must be {' or '.join(CHOICES[name])}")
        checked: dict[str, Any] = dict(named)
        return cls(**checked)

    @property
    def has_match(self) -> bool:
        """Whether the loser deals with one card fewer, until someone has none."""
        return self.dealer == "loser" and self.hand == "full"

    @property
    def deal_size(self) -> int:
        """The cards that each player is dealt outside a match."""
        return 3 if self.hand == "three" else FULL_DEAL

    def named(self) -> dict[str, str]:
        return asdict(self)

    def changed(self) -> dict[str, str]:
        """The rules that differ from their defaults."""
        return {
            name: getattr(self, name) for name, values in CHOICES.items() if getattr(self, name) != values[0]
        }


CHOICES: dict[str, tuple[str, ...]] = {rule.name: get_args(rule.type) for rule in fields(HouseRules)}

PRESETS = {
    "klasika": HouseRules(),
    "stridacka": HouseRules(dealer="rotate"),
    "rychlovka": HouseRules(dealer="rotate", finish="any"),
    "blesk": HouseRules(dealer="rotate", finish="any", hand="three"),
}


def preset_of(rules: HouseRules) -> str | None:
    """Names the preset that these rules are, if any. Beer goes with each, as it changes no move."""
    sober = replace(rules, beer="off")
    return next((name for name, preset in PRESETS.items() if preset == sober), None)
