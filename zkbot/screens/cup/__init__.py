"""A cup's screens, by the view that each draws."""

from collections.abc import Callable
from typing import Any

from zkbot.screens.content import Content
from zkbot.screens.cup import message, results
from zkbot.values import cup as views

SCREENS: dict[type, Callable[[Any], Content]] = {
    views.CupView: message.message,
    views.WatchView: message.watched,
    views.CupStandingsView: results.standings,
    views.CupPodiumView: results.podium,
    views.CupsView: results.archive,
    views.CupsFileView: results.file,
}
