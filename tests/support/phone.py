"""What fits at the foot of a chat on a 360×640 screen, by an estimate of how Telegram lays messages out."""

import textwrap
from typing import NamedTuple

# Pixels. The status bar, the chat's header and the input field take the rest of the height.
HEIGHT = 640 - 24 - 56 - 48
LINE, ROW, PICTURE, BUBBLE = 20, 44, 160, 36  # A bubble's share is its sender's name and its margins.
COLUMNS = 36


class View(NamedTuple):
    lines: dict  # By message.
    buttons: dict


def in_view(person, chat):
    """What this person would see whole, were it not for what people themselves have written."""
    view, room = View({}, {}), HEIGHT
    for message in reversed(person.sees(chat)):
        if not message.from_bot:
            continue
        for row in reversed(message.buttons):
            if (room := room - ROW) >= 0:
                view.buttons.setdefault(message, []).extend(row)
        for line in reversed(message.text.split("\n")):
            if (room := room - LINE * max(len(textwrap.wrap(line, COLUMNS)), 1)) >= 0:
                view.lines.setdefault(message, []).append(line)
        if (room := room - BUBBLE - PICTURE * bool(message.photo)) < 0:
            break
    return view
