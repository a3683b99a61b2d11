"""The league as files."""

import csv
import io
import json
import re

from zkbot.screens.content import Content, Document
from zkbot.screens.league import win_rate
from zkbot.screens.names import voice
from zkbot.values.pages import CsvView, RecordsView


def standings(view: CsvView) -> Content:
    """Czech Excel wants semicolons, and a BOM to see UTF-8. Whole numbers need no decimal comma."""
    words, names = voice(view.venue)
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";")
    writer.writerow(words.plain("csv-header").split(";"))
    for rank, player, tally in view.rows:
        figures = (tally.lesni, tally.rounds, win_rate(tally), tally.last, tally.matches, tally.rating)
        writer.writerow([rank, _as_text(names.bare(player)), *figures, view.sizes[player]])
    return Content(
        words("export-standings"), document=Document("liga.csv", file.getvalue().encode("utf-8-sig"))
    )


def records(view: RecordsView) -> Content:
    words, names = voice(view.venue)
    file = io.BytesIO()
    for each in view.rounds:
        record = json.loads(each.record) | {"names": list(map(names.bare, each.players)), **each.extras}
        file.write(json.dumps(record, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")
    name = f"kola-{view.part + 1}.jsonl" if view.part else "kola.jsonl"
    return Content(words("export-rounds", rounds=len(view.rounds)), document=Document(name, file.getvalue()))


def _as_text(cell: str) -> str:
    """A spreadsheet would read =1+1 as a formula and 1.2. as a date, and may split at a comma."""
    safe = cell if cell[0].isalpha() else f"'{cell}"
    return re.sub(r",(?=\s*[=+\-@])", ",'", safe)
