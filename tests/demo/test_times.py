import pytest
from aiogram.types import MessageEntity

from zkbot.demo.errors import ApiError
from zkbot.demo.markup import parse_html


@pytest.mark.parametrize("shape", ["r", "t", "T", "wDt", ""])
def test_a_time_keeps_its_fallback_text_and_becomes_an_entity(shape):
    text, [entity] = parse_html(f'🍺 <tg-time unix="1800000000" format="{shape}">in 2 min</tg-time>')
    parsed = MessageEntity(**entity)
    assert text == "🍺 in 2 min"
    assert (parsed.type, parsed.offset, parsed.length) == ("date_time", 3, 8)
    assert (parsed.unix_time, parsed.date_time_format, parsed.model_extra) == (1800000000, shape, {})


@pytest.mark.parametrize(
    ("attributes", "cause"),
    [
        ('format="r"', "Unix time"),
        ('unix="1800000000.5"', "Unix time"),
        ('unix="1800000000000"', "Unix time"),
        ('unix="0"', "Unix time"),
        ('unix="1800000000" format="rt"', "date format"),
        ('unix="1800000000" format="tw"', "date format"),
    ],
)
def test_a_malformed_time_is_refused(attributes, cause):
    with pytest.raises(ApiError, match=cause):
        parse_html(f"<tg-time {attributes}>soon</tg-time>")
