import pytest

from zkbot.chat.routes import BUTTONS
from zkbot.values import actions
from zkbot.values.actions import Act, unpack
from zkbot.values.buttons import Page
from zkbot.values.options import GroupOptions
from zkbot.values.views import Venue

VENUE = Venue(7, "", False, GroupOptions(), {})
SHAPES = [each for each in vars(actions).values() if isinstance(each, type) and "ACT" in vars(each)]


def test_every_act_has_one_shape_and_one_route():
    assert sorted(shape.ACT for shape in SHAPES) == sorted(Act)
    assert set(SHAPES) == {*BUTTONS, actions.PickTable}


@pytest.mark.parametrize(
    ("action", "released"),
    [
        (actions.NewTable(), "new:7"),
        (actions.Play(3, 4, "Qb>r"), "p:7:3:4:Qb>r"),
        (actions.AddComputer(3, strong=True), "add:7:3:1"),
        (actions.DropComputer(3, -2), "drop:7:3:-2"),
        (actions.TurnPage(Page.LEADERBOARD, -1, 2), "page:7:board:-1:2:0"),
        (actions.Void(12, True, 1), "void:7:12:1:1"),
        (actions.ClearTable(3, 5, practice=False), "clear:7:3:5:0"),
        (actions.No(Act.STOP, 5), "cancel:7:stop:5"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_shape_writes_and_reads_the_released_bytes(action, released):
    assert action.data(VENUE) == released
    assert unpack(released).action == action


@pytest.mark.parametrize("args", [(), ("1",), ("1", "x"), ("1", "٣"), ("1", str(2**31))])
def test_what_no_button_carries_is_refused(args):
    with pytest.raises(ValueError):
        actions.Kick.read(args)
