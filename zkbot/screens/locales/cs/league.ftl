## The leaderboard

rounds-played = { $rounds ->
    [one] 1 kolo
    [few] { $rounds } kola
   *[other] { $rounds } kol
}
board-all-time = 🏆 <b>Liga celkem</b> · { rounds-played }
board-match = 🏆 <b>Tahle partie</b> · { rounds-played }
board-season = 🏆 <b>{ $season }. sezóna</b> · { rounds-played }
board-row = { $rank } <b>{ $name }</b> · <b>{ $lesni }× LESNÍ</b> · ⭐ { $rating }
board-details = {"\u2003"}{ rounds-played } · { $rate } % · { $last }× poslední
board-empty = Zatím žádné dohrané kolo.
leagues-group = 👥 <b>{ $title }</b>
leagues-none = Ligu vedu ve skupinách a ty zatím v žádné nehraješ. Přidej mě do skupiny a napiš tam /new.
leagues-choose = 🏆 Tabulku které skupiny?
board-dealer = Příště rozdává: <b>{ $name }</b>
board-legend = <i>⭐ rating · % výher · 🃏 karet do příštího kola</i>
board-legend-no-match = <i>⭐ rating · % výher</i>
board-provisional = <i>? rating je do { $rounds }. kola předběžný</i>
button-match = Partie
button-season = Sezóna
button-all-time = Celkem
button-chart = 📈 Graf
chart-title = Závod o LESNÍ, { $season }. sezóna
chart-rounds = kolo

## Statistics

stats-title = 📊 <b>{ $name }</b>
stats =
    Kola: { $rounds }
    LESNÍ: <b>{ $lesni }</b> ({ $rate } %)
    Poslední místo: { $last }×
    Vyhrané partie: { $matches }
    Rating: { $rating }
    LESNÍ v řadě: teď { $streak }, nejvíc { $best_streak }
    Zelený král: { $kings }× zahraný, z toho { $bounced }× přebitý
    Přebití červeným králem: { $bounces }×
    Nejvyšší trest: { $penalty }
stats-beers = 🍺 Celkem { shots } piva
stats-duels = Vzájemná bilance:

## Seasons

season-current = 📅 <b>{ $season }. sezóna</b> od { $started } · { rounds-played }
season-leads = V čele: { $names } ({ $lesni }× LESNÍ)
season-ends = Nová začne { $date }.
season-archived = { $season }. sezóna ({ $dates }): 🏆 { $names }
season-over = 📅 <b>{ $season }. sezóna je u konce</b> · { rounds-played }
season-champion = { $count ->
    [0] Nepadlo žádné LESNÍ, sezóna nemá vítěze.
    [1] 🏆 Vyhrává <b>{ $names }</b> ({ $lesni }× LESNÍ)!
   *[other] 🏆 Vyhrávají <b>{ $names }</b> ({ $lesni }× LESNÍ)!
}
season-round-running = Rozehrané kolo do ní ještě patří, po něm výsledek potvrdím.
season-manual = ručně
season-month = každý měsíc
season-quarter = každé čtvrtletí
season-year = každý rok
button-seasons = Sezóny
button-season-number = { $season }. sezóna
button-end-season = Uzavřít sezónu

## Corrections

trail-title = ✏️ <b>Opravy ligy</b> (jen pro správce)
trail-empty = Zatím žádné.
trail-entry = { $date } { $what }
rounds-title = ✏️ <b>Dohraná kola.</b> Zrušené kolo se nepočítá do tabulky ani do počtu karet.
rounds-entry = { $number }. kolo, { $date }: první { $first }, poslední { $last }
rounds-voided = <s>{ rounds-entry }</s>
sizes-title = ✏️ Komu změnit počet karet?
sizes-choose = ✏️ Kolik karet dostane { $name }?
restart-question = ✏️ Začít partii znovu? Všichni dostanou pět karet a LESNÍ v partii se vynulují. Sezóna i celková tabulka zůstanou.
button-corrections = Opravy
button-rounds = Zrušit nebo vrátit kolo
button-sizes = Změnit počet karet
button-restart = Začít partii znovu
button-restart-now = Ano, začít znovu
button-void = Zrušit { $number }. kolo
button-restore = Vrátit { $number }. kolo

## Exports

csv-header = Pořadí;Hráč;LESNÍ;Kola;Výhry (%);Poslední;Partie;Rating;Karty
export-standings = Celková tabulka pro Excel.
export-rounds = Záznamy, { rounds-played }. Přehraje je <code>zkbot replay</code>.
