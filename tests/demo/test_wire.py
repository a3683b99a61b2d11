from typing import Any

import pytest

from tests.demo.client import keyboard, picture
from tests.support.wire import check_call
from zkbot.demo import Call

SEND = {"chat_id": 1, "text": "x"}
MEDIA = {"chat_id": 1, "message_id": 1, "card": picture()}


@pytest.mark.parametrize(
    ("method", "params", "complaint"),
    [
        ("sendMesage", SEND, "not a Bot API method"),
        ("sendMessage", {"chat_id": 1}, "malformed"),
        ("sendMessage", {**SEND, "ephemeral_parameters": {}}, "ephemeral_parameters"),
        ("sendMessage", {**SEND, "receiver_user_id": 2}, "receiver_user_id"),
        ("sendMessage", {**SEND, "ephemeral_message_parameters": {}}, "malformed"),
        (
            "sendMessage",
            {**SEND, "reply_markup": {"inline_keyboard": [[{"text": "a", "colour": "red"}]]}},
            "reply_markup.inline_keyboard.0.0.colour",
        ),
        ("editMessageMedia", {**MEDIA, "media": {"type": "photo", "media": "attach://other"}}, "card"),
        (
            "editMessageMedia",
            {**MEDIA, "media": {"type": "photo", "media": "attach://card", "text": "x"}},
            "media.text",
        ),
    ],
)
def test_a_wrong_request_is_named_and_its_correct_neighbour_passes(
    method: str, params: dict[str, Any], complaint: str
) -> None:
    check_call(Call("sendMessage", {**SEND, "reply_markup": keyboard("a")}, 0))
    check_call(Call("editMessageMedia", {**MEDIA, "media": {"type": "photo", "media": "attach://card"}}, 0))
    with pytest.raises(AssertionError, match=complaint):
        check_call(Call(method, params, 0))
