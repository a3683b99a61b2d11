"""Between rounds: the lobby, and the result of the last one."""

from dataclasses import replace

from zkbot.miniapp.frames.parts import Json, button, say, tap, text_lines, unsigned
from zkbot.presenting.names import Names
from zkbot.rules.cards import FULL_DEAL, MIN_SEATS
from zkbot.screens.endings import match_end
from zkbot.screens.menus import pace_name, rules_in_short
from zkbot.screens.result import result_text
from zkbot.values.actions import Act
from zkbot.values.views import LobbyView, Outcome, Placing, TableView
from zkbot.wording.catalogue import Catalogue


def lobby(view: LobbyView, me: int | None, words: Catalogue, names: Names) -> Json:
    options, ready, seated = view.venue.options, len(view.seated) >= MIN_SEATS, me in view.seated
    if seated:
        advice = say(words, "lobby-ready" if ready else "lobby-alone")
    elif me in view.waiting:
        advice = say(words, "note-in-queue", place=view.waiting.index(me) + 1)
    else:
        advice = say(words, "note-gone-home" if me in view.unsure else "app-watching")
    notes = (
        say(words, "lobby-dealer", name=names(view.dealer)) if view.dealer else None,
        say(words, "table-waiting", names=names.numbered(view.waiting)) if view.waiting else None,
        say(words, "result-last-round") if 0 in view.sizes.values() else None,
        say(words, "table-practice") if view.practice or min(view.seated, default=0) < 0 else None,
        say(words, "app-unsure", names=names.listed(view.unsure)) if view.unsure else None,
        advice,
    )
    deal = button(say(words, "button-deal"), tap(Act.DEAL, view.stamp), "success")
    return {
        "headline": say(words, "app-title"),
        "setup": say(
            words,
            "lobby-setup",
            rules=rules_in_short(options.rules, words),
            pace=pace_name(options.pace, words),
        ),
        "rows": [
            {
                "name": names(player),
                "detail": say(words, "cards-held", cards=view.sizes.get(player, FULL_DEAL)),
                "me": player == me,
            }
            for player in view.seated
        ],
        "notes": [note for note in notes if note],
        "deal": deal if seated and ready else None,
    }


def result(
    table: TableView, outcome: Outcome, me: int | None, seated: bool, words: Catalogue, names: Names
) -> Json:
    # The chat's text: a headline, a line for each place, then what follows from them.
    headline, *rest = text_lines(result_text(replace(table.venue, named=False), outcome, words, names))
    match = text_lines(match_end(outcome.ending, words, names)) if outcome.ending else []
    aside = [] if seated or me in outcome.queue else [say(words, "app-watching")]
    deal = button(say(words, "button-next-round"), tap(Act.DEAL, outcome.stamp), "success")
    return {
        "headline": unsigned(headline),
        "rows": [
            {"name": names(each.player), "detail": _detail(each, outcome, words), "me": each.player == me}
            for each in outcome.places
        ],
        "match": match,
        "notes": rest[len(outcome.places) + len(match) :] + aside,
        "deal": deal if seated else None,
        "replay": me is not None,
    }


def _detail(placing: Placing, outcome: Outcome, words: Catalogue) -> str:
    if placing.points is not None:
        return say(words, "app-points", points=placing.points)
    if placing.resigned:
        return say(words, "app-removed" if placing.removed else "app-resigned")
    return say(words, "app-lesni") if placing.player == outcome.lesni and not outcome.by_stand_in else ""
