## The leaderboard

rounds-played = { $rounds ->
    [one] 1 kolo
    [few] { $rounds } kola
   *[other] { $rounds } kol
}
board-all-time = 🏆 <b>Liga celkem</b>
board-with-old = { rounds-played } a stará liga
board-only-old = zatím jen stará liga
board-match = 🏆 <b>Tahle partie</b>
board-season = 🏆 <b>{ $season }. sezóna</b>
board-evening = 🏆 <b>Večer { $date }</b>
board-no-evening = 🏆 <b>Večer</b>
board-row = { $rank } <b>{ $name }</b> · <b>{ $lesni }× LESNÍ</b> · { rounds-played }
board-lesni = { $score }× LESNÍ
board-rate = { $score } % výher
board-guest = <i>host</i>
board-gone = <i>už tu není</i>
board-empty = Zatím žádné dohrané kolo.
leagues-group = 👥 <b>{ $title }</b>
leagues-none = Ligu vedu ve skupinách a ty zatím v žádné nehraješ. Přidej mě do skupiny a napiš tam /new.
leagues-choose = 🏆 Tabulku které skupiny?
board-dealer = Příště rozdává: <b>{ $name }</b>
board-cards = <i>🃏 = kolik karet hráč příště dostane</i>
board-by-rate = <i>Podle podílu výher. Pořadí má hráč od { $rounds }. kola.</i>
board-by-rating = <i>Podle ratingu: začíná se na 1000 a počítá se každé místo i síla soupeřů. Pořadí má hráč od { $rounds }. kola.</i>
button-evening = Večer
button-by-lesni = LESNÍ
button-by-rate = % výher
button-by-rating = Rating
button-other-orders = Jiné pořadí
button-podium = 🏆 Stupně vítězů
button-match = Partie
button-season = Sezóna
button-all-time = Celkem
button-chart = 📈 Graf
chart-title = Závod o LESNÍ, { $season }. sezóna
chart-all-time = Závod o LESNÍ, liga celkem
chart-match = Závod o LESNÍ, tahle partie
chart-evening = Závod o LESNÍ, večer { $date }
chart-rounds = kolo

## Statistics

stats-title = 📊 <b>{ $name }</b>
stats-rounds =
    Kola: { $rounds }
    LESNÍ: <b>{ $lesni }</b> ({ $rate } %)
stats-lesni = LESNÍ: <b>{ $lesni }</b>, z toho { $old } ze staré ligy s neznámým počtem kol{ $rounds ->
    [0] {""}
   *[other] , od té doby { rounds-played }
}
stats-only-old = <i>Zatím jen stará liga, víc o ní nevím.</i>
stats-provisional = { $rating } (předběžný)
stats =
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
season-undecided = { $season }. sezóna ({ $dates }): čeká na poslední kola
season-over = 📅 <b>{ $season }. sezóna je u konce</b> · { rounds-played }
season-champion = { $count ->
    [0] Nepadlo žádné LESNÍ, sezóna nemá vítěze.
    [1] 🏆 Vyhrává <b>{ $names }</b> ({ $lesni }× LESNÍ)!
   *[other] 🏆 Vyhrávají <b>{ $names }</b> ({ $lesni }× LESNÍ)!
}
season-round-running = Rozehrané kolo do ní ještě patří, vítěze vyhlásím po něm.
season-sheet-waiting = Patří do ní ještě nepotvrzený zápis, vítěze vyhlásím po něm.
season-changed = 📅 <b>{ $season }. sezóna má po opravě nový výsledek</b> · { rounds-played }
season-manual = ručně
season-month = každý měsíc
season-quarter = každé čtvrtletí
season-year = každý rok
button-seasons = Sezóny
button-season-number = { $season }. sezóna
button-end-season = Uzavřít sezónu

## Corrections

trail-title = ✏️ <b>Opravy ligy.</b> Zapsané kolo opraví jeho hráči, ostatní mění správce.
trail-empty = Zatím žádné.
trail-entry = { $date } { $what }
rounds-title = ✏️ <b>Dohraná kola.</b> Zrušené kolo se nepočítá do tabulky ani do počtu karet.
rounds-entry = { $number }. kolo ({ $date }): { $places }
rounds-voided = <s>{ rounds-entry }</s>
rounds-real = <i>📝 se skutečnými kartami</i>
note-ask-void = { $voided ->
    [1] Zrušením
   *[other] Vrácením
} { $number }. kola se změní vítěz uzavřené { $season }. sezóny. Opravdu to chceš?
button-void-anyway = Ano, změnit
note-takes-a-while = Liga je dlouhá a chvíli ji přepočítávám. Výsledek oznámím ve skupině.
sizes-title = ✏️ Komu změnit počet karet?
sizes-choose = ✏️ Kolik karet dostane { $name }?
note-ask-restart = ✏️ Začít partii znovu? Všichni dostanou pět karet a LESNÍ v partii se vynulují. Sezóna i celková tabulka zůstanou.
button-corrections = Opravy
button-rounds = Zrušit nebo vrátit kolo
button-rounds-to-put-right = Opravit kolo
button-put-round-right = Opravit { $number }. kolo
button-sizes = Změnit počet karet
button-restart = Začít partii znovu
button-restart-now = Ano, začít znovu
button-void = Zrušit { $number }. kolo
button-restore = Vrátit { $number }. kolo

## Exports

csv-header = Pořadí;Hráč;LESNÍ;Kola;Výhry (%);Poslední;Partie;Rating;Karty
export-standings = Celková tabulka pro Excel.
export-rounds = Záznamy, { rounds-played }. Přehraje je <code>zkbot replay</code>.
csv-results-header = Kolo;Datum;Sezóna;Místo;Hráč;LESNÍ;Rozdáno karet;Skutečné karty;Zrušeno
export-results = Výsledky pro Excel, { rounds-played }: řádek pro každého hráče v každém kole.

## Endings

match-won = 🏆 <b>Partii { $count ->
    [1] vyhrává
   *[other] vyhrávají
} { $names }!</b>
match-by-most = Má { $lesni }× LESNÍ, nejvíc ze všech.
match-by-shared = Mají shodně { $lesni }× LESNÍ i stejný počet karet.
match-by-cards = Při shodě ({ $lesni }× LESNÍ) rozhoduje vyšší počet karet.
match-emptied = Partie končí, protože { $names } už { $count ->
    [1] nemá
   *[other] nemají
} žádné karty.
match-next = Nová začíná zase s pěti.
final-title = 🏁 <b>Partie, kterou končí { $number }. kolo</b> · { rounds-played }
final-gone = Po opravě už { $number }. kolem žádná partie nekončí.
button-final = Tabulka partie
button-earlier-match = ‹ Minulá partie
button-this-match = Tahle partie
podium-title = Vítězové { $season }. sezóny
award-kings = Nejvíc zelených králů
award-bounces = Nejvíc přebití červeným králem
award-penalty = Nejvyšší trest
award-best-streak = Nejvíc LESNÍ v řadě
award-last = Nejvíc míchání
