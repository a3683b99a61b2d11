"""Double taps: the first redraws the message, and the second lands on what is under the finger by then."""

from collections import OrderedDict
from typing import Any, NamedTuple

DOUBLE_TAP = 0.5  # Seconds: less than it takes to see a new button and choose it.


class _Tap(NamedTuple):
    at: float
    message: tuple[object, ...]
    buttons: frozenset[str]


class Slips:
    """Only in memory: half a second is not worth a write."""

    def __init__(self) -> None:
        self._last: OrderedDict[int, _Tap] = OrderedDict()  # By user, oldest first.

    def is_slip(self, query: dict[str, Any], now: float, within: float) -> bool:
        """Whether this button was not there yet when its message was tapped a moment ago."""
        while self._last and not 0 <= now - next(iter(self._last.values())).at < within:
            self._last.popitem(last=False)
        user, message = query["from"]["id"], query["message"]
        which = (message["chat"]["id"], message.get("message_id"), message.get("ephemeral_message_id"))
        last = self._last.get(user)
        if last and last.message == which and query["data"] not in last.buttons:
            return True
        rows = message.get("reply_markup", {}).get("inline_keyboard", ())
        shown = {button.get("callback_data") for row in rows for button in row}
        self._last[user] = _Tap(now, which, frozenset({query["data"], *shown}))
        self._last.move_to_end(user)
        return False
