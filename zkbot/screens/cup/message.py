"""The text of a cup's one message, from signing up to the final."""

from markupsafe import Markup

from zkbot.cup.state import Menu, OpenCup, Table
from zkbot.presenting.length import duration
from zkbot.presenting.names import Names, clean, in_a_line, voice
from zkbot.presenting.options import rules_name
from zkbot.screens.content import AppButton, Content, dotted, html, lines, paragraphs
from zkbot.screens.cup.buttons import SHOWN_ROWS, keyboard
from zkbot.screens.cup.results import rows_of
from zkbot.screens.result import result_text
from zkbot.screens.table import table_text
from zkbot.values.cup import CupView, WatchView
from zkbot.values.options import HOUR
from zkbot.wording.catalogue import Catalogue


def message(view: CupView) -> Content:
    words, names = voice(view.venue)
    main = _under_way if view.cup.stages else _signing_up
    text = paragraphs(main(view, words, names), _obstacles(view, words, names), _prompt(view, words))
    return Content(text, keyboard(view, words, names))


def watched(view: WatchView) -> Content:
    table = view.table
    words, names = voice(table.venue)
    told = result_text(table.venue, view.outcome, words, names) if view.outcome else None
    app = [[AppButton(words.plain("button-app"), table.app.in_private)]] if table.app else []
    return Content(told or table_text(table, words, names, above=words("cup-watching")), app)


def _signing_up(view: CupView, words: Catalogue, names: Names) -> Markup:
    cup, plan = view.cup, view.plan
    form = words("cup-form", stages=cup.planned, final=int(plan is not None and plan.tables > 1))
    return paragraphs(
        lines(
            words("cup-title"),
            dotted(form, rules_name(cup.rules, words), words("cup-where", real=int(cup.real_cards))),
            words("cup-length", length=_length(plan.seconds, words), tables=plan.tables) if plan else None,
        ),
        lines(
            words("cup-entrants", count=len(cup.entrants), names=names.listed(cup.entrants) or "–"),
            words("cup-opener", name=names(cup.opener)),
        ),
    )


def _length(seconds: float, words: Catalogue) -> str:
    """Rounds to five minutes, and keeps minutes while whole hours would be too coarse."""
    if seconds >= 3 * HOUR:
        return duration(seconds, words)
    return words.plain("round-length", unit="minutes", count=5 * max(round(seconds / 300), 1))


def _under_way(view: CupView, words: Catalogue, names: Names) -> Markup:
    cup, stage = view.cup, view.cup.stages[-1]
    name = words("cup-stage", stage=len(cup.stages), stages=cup.planned, final=int(stage.final))
    waited_for = [_table(view, table, words, names) for table in cup.playing]
    over = [_table(view, table, words, names) for table in stage.tables if table.over]
    return paragraphs(
        dotted(words("cup-title"), name, rules_name(cup.rules, words)),
        lines(words("cup-waiting", real=int(cup.real_cards)), *waited_for) if waited_for else None,
        lines(words("cup-over"), *over) if over else None,
        lines(words("cup-standings"), *rows_of(view.standings[:SHOWN_ROWS], cup.withdrawn, words, names))
        if view.standings
        else None,
        lines(
            words("cup-by-lot") if _seat_drawn_by_lot(view) else None,
            words("cup-next", what=_next(cup)) if cup.break_until else None,
            words("cup-late", names=names.listed(cup.late)) if cup.late else None,
        ),
    )


def _seat_drawn_by_lot(view: CupView) -> bool:
    """Whether someone is missing from the running final who ranks as high as one of its players."""
    cup, ranks = view.cup, {each.player: each.rank for each in view.standings}
    finalists = [player for table in cup.playing for player in table.players] if cup.stage.final else []
    left_out = {ranks[player] for player in cup.active if player in ranks and player not in finalists}
    return any(ranks.get(player) in left_out for player in finalists)


def _next(cup: OpenCup) -> str:
    return "stage" if cup.stages_to_come else "final" if cup.final_to_come else "podium"


def _table(view: CupView, table: Table, words: Catalogue, names: Names) -> Markup:
    cup, results = view.cup, view.rounds.get(table.round or 0)
    if results:
        people = html(("🌲 " if results[0].lesni else "") + names.listed(each.player for each in results))
    elif table.over:
        people = words("cup-no-result")
    else:
        playing = [player for player in table.players if player not in cup.withdrawn]
        people = html(names.mentions(playing) if cup.real_cards else names.listed(playing))
    if len(cup.stages[-1].tables) == 1:
        return people
    return words("cup-table" if cup.real_cards else "table-named", table=table.number) + ": " + people


def _obstacles(view: CupView, words: Catalogue, names: Names) -> Markup:
    found = view.obstacles
    in_use = ", ".join(words.plain("table-name", table=table) for table in found.tables)
    return lines(
        words("cup-tables-in-use", tables=in_use, missing=found.missing_tables) if in_use else None,
        words("cup-no-start", names=html(names.mentions(found.unreachable))) if found.unreachable else None,
    )


def _prompt(view: CupView, words: Catalogue) -> Markup | None:
    """Says what the organiser's buttons are for."""
    cup = view.cup
    if cup.unsure:
        return words("cup-who-is", typed=in_a_line(clean(cup.unsure[0].typed)), left=len(cup.unsure) - 1)
    if cup.menu is Menu.DROP:
        return words("cup-whom-to-drop")
    if cup.menu is Menu.ADD or (cup.real_cards and not cup.stages):
        return words("cup-how-to-add")
    if cup.menu is Menu.MAIN and not cup.stages:
        return lines(words(f"rule-finish-{cup.rules.finish}"), words("cup-how-it-goes"))
    return None
