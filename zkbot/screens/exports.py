"""The league as files."""

import csv
import io
import json
import re
from collections.abc import Iterable

from zkbot.presenting.board import win_rate
from zkbot.presenting.names import Names
from zkbot.screens.content import Content, Document
from zkbot.values.pages import CsvView, RecordsView, ResultsView
from zkbot.values.views import Venue
from zkbot.wording.catalogue import Catalogue


def standings(view: CsvView) -> Content:
    words, names = _whole_names(view.venue)
    rows = (
        (
            rank,
            as_text(names.bare(player)),
            tally.lesni,
            *((tally.rounds, win_rate(tally)) if tally.rounds_known else ("", "")),
            *((tally.last, tally.matches, tally.rating) if tally.played else ("", "", "")),
            view.sizes[player],
        )
        for rank, player, tally in view.rows
    )
    return Content(words("export-standings"), document=csv_file("liga.csv", words.plain("csv-header"), rows))


def results(view: ResultsView) -> Content:
    words, names = _whole_names(view.venue)
    rows = (
        (
            each.number,
            f"{each.finished:%Y-%m-%d %H:%M}",
            each.season,
            result.place,
            as_text(names.bare(result.player)),
            int(result.lesni),
            result.dealt,
            int(each.real_cards),
            int(each.voided),
        )
        for each in view.rounds
        for result in each.results
    )
    name = f"vysledky-{view.part + 1}.csv" if view.part else "vysledky.csv"
    document = csv_file(name, words.plain("csv-results-header"), rows)
    return Content(words("export-results", rounds=len(view.rounds)), document=document)


def records(view: RecordsView) -> Content:
    words, names = _whole_names(view.venue)
    file = io.BytesIO()
    for each in view.rounds:
        record = json.loads(each.record) | {"names": list(map(names.bare, each.players)), **each.extras}
        file.write(json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")
    name = f"kola-{view.part + 1}.jsonl" if view.part else "kola.jsonl"
    return Content(words("export-rounds", rounds=len(view.rounds)), document=Document(name, file.getvalue()))


def _whole_names(venue: Venue) -> tuple[Catalogue, Names]:
    words = Catalogue(venue.options.language)
    return words, Names(venue, words, whole=True)


def csv_file(name: str, header: str, rows: Iterable[Iterable[object]]) -> Document:
    """Writes a CSV file for Czech Excel, which wants semicolons, and a BOM to see UTF-8."""
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows([header.split(";"), *rows])
    return Document(name, file.getvalue().encode("utf-8-sig"))


def as_text(cell: str) -> str:
    """Keeps a spreadsheet from reading =1+1 as a formula or 1.2. as a date, or splitting at a comma."""
    safe = cell if cell[0].isalpha() else f"'{cell}"
    return re.sub(r",(?=\s*[=+\-@])", ",'", safe)
