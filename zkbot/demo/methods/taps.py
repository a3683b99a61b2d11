"""Answers to taps."""

from ..addresses import start_payload
from ..decode import string
from ..errors import bad_request, query_too_old
from ..markup import units
from ..message import Exposure
from ..model import Json, Toast
from ..state import State

MAX_TOAST = 200


def answer(tg: State, params: Json) -> bool:
    tap = tg.taps.get(string(params, "callback_query_id"))
    if tap is None or tap.toast is not None or tg.clock() - tap.at > tg.answer_window:
        raise query_too_old()
    toast = Toast(string(params, "text"), bool(params.get("show_alert")), string(params, "url") or None)
    if units(toast.text) > MAX_TOAST:
        raise bad_request("MESSAGE_TOO_LONG")
    if toast.url and not start_payload(toast.url, tg.username):
        raise bad_request("URL_INVALID")
    tap.toast = toast
    tap.answered.set()
    if tg.keep_history:
        tg.exposures.append(
            Exposure(tap.message.chat, frozenset({tap.person.id}), toast.text, [], tg.clock())
        )
    return True
