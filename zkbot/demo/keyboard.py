"""Inline keyboards, checked against Telegram's limits."""

from .addresses import is_loopback
from .errors import bad_request
from .model import Button, Keyboard

MAX_IN_ROW = 8
MAX_IN_ALL = 100
MAX_DATA_BYTES = 64
STYLES = (None, "primary", "success", "danger")


def parse_keyboard(markup: object, *, knows_disabled: bool, private: bool = True) -> Keyboard:
    if markup is None:
        return []
    if not isinstance(markup, dict):
        raise bad_request("can't parse reply keyboard markup JSON object")
    rows = markup.get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    if any(len(row) > MAX_IN_ROW for row in rows) or sum(map(len, rows)) > MAX_IN_ALL:
        raise bad_request("reply markup is too long")
    keyboard = [[_button(button, knows_disabled) for button in row] for row in rows if row]
    if not private and any(button.web_app for row in keyboard for button in row):
        raise bad_request("BUTTON_TYPE_INVALID")
    return keyboard


def _button(button: object, knows_disabled: bool) -> Button:
    if not isinstance(button, dict) or not isinstance(button.get("text"), str) or not button["text"]:
        raise bad_request("can't parse inline keyboard button: Can't find field \"text\"")
    data, url, style = button.get("callback_data"), button.get("url"), button.get("style")
    disabled = knows_disabled and button.get("disabled") is not None
    web_app = _web_app(button["web_app"]) if "web_app" in button else None
    if data is None and url is None and web_app is None and not disabled:
        raise bad_request(
            "can't parse inline keyboard button: Text buttons are unallowed in the inline keyboard"
        )
    if not knows_disabled and "disabled" in button:
        raise bad_request('can\'t parse inline keyboard button: Unknown field "disabled"')
    if data is not None and not (isinstance(data, str) and 0 < len(data.encode()) <= MAX_DATA_BYTES):
        raise bad_request("BUTTON_DATA_INVALID")
    if url is not None and not str(url).startswith(("https://", "http://", "tg://", "t.me/")):
        raise bad_request("BUTTON_URL_INVALID")
    if style not in STYLES:
        raise bad_request("can't parse inline keyboard button: Invalid button style specified")
    return Button(button["text"], data, url, style, disabled, web_app)


def _web_app(info: object) -> str:
    """Telegram takes only HTTPS. Loopback is let through, or no app could be tried here."""
    url = info.get("url") if isinstance(info, dict) else None
    if not isinstance(url, str) or not (url.startswith("https://") or is_loopback(url)):
        raise bad_request("inline keyboard button Web App URL is invalid: Only HTTPS links are allowed")
    return url
