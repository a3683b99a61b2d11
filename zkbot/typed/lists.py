"""A list of names whose order means nothing."""

import re

from zkbot.typed.names import Written
from zkbot.typed.tokens import lines_of, parts_of

_NUMBERING = re.compile(r"^[0-9]{1,2}[.)]\s*")
_AND = re.compile(r"\s(?:a|and|&|\+)\s")


def listed_names(text: str) -> list[Written]:
    """Cuts the text at lines, commas and "and", and drops any numbering."""
    return [
        Written(name.strip(), line.number)
        for line in lines_of(text)
        for part in parts_of(line.text)
        for name in _AND.split(_NUMBERING.sub("", part))
    ]
