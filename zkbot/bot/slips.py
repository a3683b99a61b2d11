"""Double taps: the first redraws the message, and the second lands on what is under the finger by then."""

from collections import OrderedDict
from typing import Any, NamedTuple

DOUBLE_TAP = 0.5  # Seconds: less than it takes to see a new button and choose it.


class _Tap(NamedTuple):
    at: float
    message: tuple[object, ...]
    buttons: frozenset[str]


class Slips:
    """Each person's last tap, kept only in memory, as half a second is not worth a write."""

    def __init__(self) -> None:
        self._last: OrderedDict[int, _Tap] = OrderedDict()  # By user, oldest first.

    def is_slip(self, query: dict[str, Any], now: float, within: float) -> bool:
        """Whether this button was not there yet when the same finger tapped a moment ago."""
        while self._last and not 0 <= now - next(iter(self._last.values())).at < within:
            self._last.popitem(last=False)
        user, message = query["from"]["id"], query["message"]
        which = (message["chat"]["id"], message.get("message_id"), message.get("ephemeral_message_id"))
        last = self._last.get(user)
        # A tap from the inbox has lost its message's content, and is not being handled when it was made.
        timely = not {"text", "caption", "reply_markup"}.isdisjoint(message)
        if last and timely and query["data"] not in last.buttons:
            just_sent = last.message[0] == which[0] and message.get("date", 0) >= int(last.at)
            if last.message == which or just_sent:
                return True
        rows = message.get("reply_markup", {}).get("inline_keyboard", ())
        shown = {button.get("callback_data") for row in rows for button in row}
        self._last[user] = _Tap(now, which, frozenset({query["data"], *shown}))
        self._last.move_to_end(user)
        return False
