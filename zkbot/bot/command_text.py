"""A message's text as a command, whom it is addressed to, and what follows it."""

import re
import unicodedata
from typing import NamedTuple

from telegram import Message, MessageEntity

from zkbot.values.typed import fold, mention

_INVISIBLE = r"\s\u200b-\u200f\u2060-\u2069\ufeff"
_COMMAND = re.compile(rf"[{_INVISIBLE}]*/(\w++)(?:@(\w++))?+(?!/)[{_INVISIBLE}.,:;!?]*(.*)", re.DOTALL)


class Command(NamedTuple):
    name: str  # Folded.
    addressee: str  # Empty if it is for any bot.
    text: str  # As typed, but with `typed.mention` for each person whom Telegram has identified.


def read_command(message: Message, bot_name: str) -> Command | None:
    found = _COMMAND.fullmatch(unicodedata.normalize("NFC", _with_mentions(message)))
    if found is None:
        return None
    # "/new @bot" is a common slip for "/new@bot".
    text, slips = re.subn(rf"^@{re.escape(bot_name)}\b", "", found[3], flags=re.IGNORECASE)
    for user in (message.from_user, message.reply_to_message and message.reply_to_message.from_user):
        if user and user.username:  # Usernames are not stored, so only these two can be known.
            text = re.sub(rf"@{re.escape(user.username)}\b", mention(user.id), text, flags=re.IGNORECASE)
    return Command(
        fold(found[1]), found[2] or (bot_name if slips else ""), text.strip() if fold(text) else ""
    )


def _with_mentions(message: Message) -> str:
    # Offsets count UTF-16 units.
    text = (message.text or (message.document and message.caption) or "").encode("utf-16-le", "surrogatepass")
    for entity in sorted(message.entities, key=lambda entity: -entity.offset):
        if entity.type == MessageEntity.TEXT_MENTION and entity.user:
            start, end = 2 * entity.offset, 2 * (entity.offset + entity.length)
            text = text[:start] + mention(entity.user.id).encode("utf-16-le") + text[end:]
    return text.decode("utf-16-le", "ignore")
