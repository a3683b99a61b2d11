"""What the check has learnt, and the settings that follow from it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple


class Stopped(Exception):
    """The check cannot go on. The sentence says why, and names nobody, as it goes into the report."""


class Verdict(StrEnum):
    YES = "yes"
    NO = "no"
    UNCLEAR = "unclear"
    NOT_TRIED = "not tried"


class Answer(NamedTuple):
    verdict: Verdict = Verdict.NOT_TRIED
    why: str = ""

    def __str__(self) -> str:
        return f"{self.verdict} ({self.why})" if self.why else self.verdict


@dataclass
class Findings:
    setting: str = ""  # The kinds of server and group.
    calls: dict[str, str] = field(default_factory=dict)  # By kind: what was amiss, or "".
    membership: Answer = field(default_factory=Answer)
    hand_shows: Answer = field(default_factory=Answer)
    hidden_command: Answer = field(default_factory=Answer)
    late_edit: Answer = field(default_factory=Answer)
    ephemeral_counts: Answer = field(default_factory=Answer)
    stopped: str = ""

    @property
    def as_assumed(self) -> bool:
        return not self.stopped and not any(self.calls.values())

    def settings(self) -> dict[str, str]:
        """The values to use, for those settings that the findings bear on."""
        if Verdict.NO in (self.hand_shows.verdict, self.late_edit.verdict):
            return {"ZKBOT_HANDS": "private"}
        found = {}
        if self.late_edit.verdict is not Verdict.NOT_TRIED:
            found["ZKBOT_HANDS"] = "both"
        if (counts := self.ephemeral_counts.verdict) is not Verdict.NOT_TRIED:
            found["ZKBOT_EPHEMERAL_COUNTS"] = "false" if counts is Verdict.NO else "true"
        return found
