"""House rules and their presets."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace

from zkbot.rules.cards import Malformed

# Each rule's default, then its other value.
CHOICES = {
    "finish": ("ober", "any"),
    "ending": ("score", "play_on"),
    "recycle": ("flip", "shuffle"),
    "opening": ("inert", "live"),
    "ober": ("wild", "strict"),
    "dealer": ("loser", "rotate"),
    "beer": ("off", "on"),
}


@dataclass(frozen=True, slots=True)
class HouseRules:
    finish: str = "ober"
    ending: str = "score"
    recycle: str = "flip"
    opening: str = "inert"
    ober: str = "wild"
    dealer: str = "loser"
    beer: str = "off"

    @classmethod
    def parse(cls, named: Mapping[str, object]) -> "HouseRules":
        for name, value in named.items():
            if name not in CHOICES:
                raise Malformed(f"unknown house rule {name[:20]!r}")
            if value not in CHOICES[name]:
                raise Malformed(f"house rule {name!r} must be {' or '.join(CHOICES[name])}")
        return cls(**{name: str(value) for name, value in named.items()})

    @property
    def has_match(self) -> bool:
        """Whether the loser deals with one card fewer. Otherwise the deal rotates."""
        return self.dealer == "loser"

    def named(self) -> dict[str, str]:
        return asdict(self)

    def changed(self) -> dict[str, str]:
        """The rules that differ from their defaults."""
        return {
            name: getattr(self, name) for name, values in CHOICES.items() if getattr(self, name) != values[0]
        }


PRESETS = {
    "klasika": HouseRules(),
    "stridacka": HouseRules(dealer="rotate"),
    "rychlovka": HouseRules(dealer="rotate", finish="any"),
}


def preset_of(rules: HouseRules) -> str | None:
    """None for a group's own mix. Beer goes with any preset, as it changes no move."""
    sober = replace(rules, beer="off")
    return next((name for name, preset in PRESETS.items() if preset == sober), None)
