from urllib.parse import parse_qsl, quote, urlencode

import pytest
from aiogram.utils.web_app import check_webapp_signature

from tests.miniapp.launches import NOW, TOKEN, launch, signed
from zkbot.miniapp.launch import BadLaunch, OldLaunch, verify

DAY = 86400
# Valid by aiogram's and tma.js's validators alike.
KNOWN = (
    "user=%7B%22id%22%3A7%2C%22first_name%22%3A%22%C5%BDofie%20%2B%20%5C%2F%20%26%22%2C%22language_code"
    "%22%3A%22cs%22%7D&chat_instance=-123&chat_type=supergroup&start_param=t-Ab_9&auth_date=1798200000"
    "&signature=AAAA&hash=c36871bab77f8986c9979543fa27fcfa762db2091296d587a1a244e410b1593f"
)
FIELDS = dict(parse_qsl(KNOWN))


def accepted(init_data, now=NOW):
    try:
        verify(init_data, TOKEN, now, DAY)
    except BadLaunch:
        return False
    return True


def query(fields):
    return urlencode(fields, quote_via=quote)


def test_a_known_launch_gives_its_user_and_table():
    user, table, signed_at = verify(KNOWN, TOKEN, NOW, DAY)
    assert (user.id, user.first_name, table, signed_at) == (7, "Žofie + / &", "t-Ab_9", NOW)


@pytest.mark.parametrize("name", FIELDS)
def test_no_field_can_be_altered_or_dropped(name):
    assert accepted(query(FIELDS))
    assert not accepted(query(FIELDS | {name: FIELDS[name].replace("7", "8") + " "}))
    assert not accepted(query({key: value for key, value in FIELDS.items() if key != name}))


@pytest.mark.parametrize("pair", query(FIELDS).split("&"))
def test_a_repeated_key_is_refused_even_with_the_same_value(pair):
    assert not accepted(f"{pair}&{KNOWN}") and not accepted(f"{KNOWN}&{pair}")


def test_a_blank_value_is_signed_like_any_other():
    assert accepted(launch(7, signature=""))
    assert not accepted(KNOWN + "&query_id=")


def test_signed_lines_cannot_be_cut_into_other_fields():
    glued = {key: value for key, value in FIELDS.items() if key != "start_param"}
    assert not accepted(query(glued | {"signature": "AAAA\nstart_param=t-Ab_9"}))


@pytest.mark.parametrize(
    ("age", "valid"), [(0, True), (DAY, True), (DAY + 1, False), (-300, True), (-301, False)]
)
def test_age_is_bounded_both_ways(age, valid):
    assert accepted(KNOWN, now=NOW + age) is valid


def test_only_a_true_launch_is_told_that_it_is_old():
    with pytest.raises(OldLaunch):
        verify(launch(7, at=1), TOKEN, NOW, DAY)
    with pytest.raises(BadLaunch, match="wrong hash"):
        verify(launch(7, at=1, token="43:OTHER"), TOKEN, NOW, DAY)


@pytest.mark.parametrize(
    "text",
    [
        *("", "hash", "hash=", "&&", "hash=ž", "user=%ff&hash=00", "a=\ud800&hash=00"),
        signed({"auth_date": str(NOW)}),
        signed({"user": '{"id":7}'}),
        signed({"user": '{"id":7}', "auth_date": "today"}),
        *(
            signed({"user": user, "auth_date": str(NOW)})
            for user in ("[]", "{", '{"id":"7"}', '{"id":true}', '{"id":-1}', f'{{"id":{2**63}}}')
        ),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_malformed_data_is_refused(text):
    assert not accepted(text)


def test_aiogram_agrees_on_well_formed_launches():
    launches = [
        KNOWN,
        launch(2**52, table=None, query_id="AAH+x/=="),
        launch(7, unknown_field="ž & 🌲"),
        launch(7, token="43:OTHER"),
        KNOWN.replace("%3A7", "%3A8"),
        KNOWN[:-1] + "0",
    ]
    verdicts = [accepted(each) for each in launches]
    assert verdicts == [check_webapp_signature(TOKEN, each) for each in launches] == [True] * 3 + [False] * 3
