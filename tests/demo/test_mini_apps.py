from urllib.parse import parse_qs, urlsplit

import pytest
from aiogram.utils.web_app import safe_parse_webapp_init_data

from zkbot.demo import LocalTelegram
from zkbot.demo.keyboard import parse_keyboard


def test_a_launch_passes_aiograms_validator_and_needs_a_known_app():
    tg = LocalTelegram()
    tg.apps["stul"] = "http://127.0.0.1:9/app"
    zofie = tg.person("Žofie + &")
    address = urlsplit(tg.launch(zofie, f"https://t.me/{tg.username}/stul?startapp=1-a_B"))
    launch = safe_parse_webapp_init_data(tg.token, parse_qs(address.fragment)["tgWebAppData"][0])
    assert (launch.user.id, launch.user.first_name, launch.start_param) == (zofie.id, "Žofie + &", "1-a_B")
    for url in (f"https://t.me/{tg.username}/other?startapp=1", tg.apps["stul"]):
        assert tg.launch(zofie, url) is None


@pytest.mark.parametrize(
    ("url", "private", "error"),
    [("https://app.invalid", False, "BUTTON_TYPE_INVALID"), ("http://app.invalid", True, "Only HTTPS")],
)
def test_a_web_app_button_needs_https_and_a_private_chat(url, private, error):
    markup = {"inline_keyboard": [[{"text": "Open", "web_app": {"url": url}}]]}
    with pytest.raises(Exception, match=error):
        parse_keyboard(markup, knows_disabled=True, private=private)
