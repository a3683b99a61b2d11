"""What a screen remembers besides the group's state."""

from dataclasses import dataclass

from zkbot.league.sheets import Dropped
from zkbot.store import as_json
from zkbot.values.buttons import Page
from zkbot.values.notes import Note
from zkbot.values.views import Evening, Outcome


@dataclass(frozen=True, slots=True)
class EphemeralRight:
    """The tap or command that gives the bot 15 seconds to send an ephemeral message."""

    user_id: int
    at: float
    query_id: str | None = None
    command_id: int | None = None
    message_id: int | None = None  # The tapped message.


@dataclass(frozen=True, slots=True)
class Payload:
    note: Note | None = None
    outcome: Outcome | None = None
    short: bool = False  # The outcome is shown as one line.
    evening: Evening | None = None  # For its recap.
    page: Page | None = None
    numbers: tuple[int, int] = (0, 0)
    whisper: EphemeralRight | None = None
    too_old: bool = False  # To be deleted, so it only loses its buttons.
    asked_at: float | None = None  # For a reply that is remembered once shown, so as not to repeat it.
    written: tuple[int, ...] = ()  # The ids of the rounds that a sheet's answer shows.
    history: bool = False  # That answer no longer says who deals next.
    dropped: Dropped | None = None

    def write(self) -> str:
        return as_json.write(self, exclude_defaults=True)


NOTHING = Payload()


def read_payload(text: str) -> Payload:
    return as_json.read(Payload, text) if text else NOTHING
