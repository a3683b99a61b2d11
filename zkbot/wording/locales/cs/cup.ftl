## The cup's one message

cup-title = 🏆 <b>Turnaj</b>
cup-form = { $stages ->
    [one] 1 kolo
    [few] { $stages } kola
   *[other] { $stages } kol
}{ $final ->
    [1] {" "}a finále
   *[0] {""}
}
cup-where = { $real ->
    [1] skutečné karty
   *[0] online
}
cup-length = Potrvá asi { $length }{ $tables ->
    [one] {""}
   *[other] , hraje se u { $tables } stolů
}.
cup-entrants = <b>Hráči ({ $count }):</b> { $names }
cup-opener = Pořádá: { $name }
cup-how-it-goes = Vyhrává nejvíc LESNÍ. Při více stolech hrají první čtyři finále.
cup-how-to-add = Hosty a další hráče přihlásí pořadatel takhle: <code>/turnaj Pepa, Lída, Franta</code>
cup-whom-to-drop = Koho z turnaje odebrat?
cup-who-is = ❔ Kdo je „{ $typed }“?{ $left ->
    [0] {""}
   *[other] {" "}Zbývá otázek: { $left }.
}
cup-no-start = ⚠️ { $names }: karty budou chodit soukromě. Klepni na zelené tlačítko a pak na Start.
cup-tables-in-use = ⚠️ { $missing ->
    [one] Turnaji chybí stůl
   *[other] Turnaji chybějí { $missing } stoly
}. Obsazeno: { $tables }.
cup-stage = { $final ->
    [1] finále
   *[0] kolo { $stage }/{ $stages }
}
cup-heading = 🏆 <b>Turnaj</b>, { cup-stage }
cup-heading-at = { cup-heading } · { table-named }
cup-table = <b>Stůl { $table }</b>
cup-sheet = 📝 { $several ->
    [1] { cup-table }
   *[0] <b>Turnaj</b>
}, { cup-stage }
sheet-dropped-called-off = 🗑 Tohle kolo turnaje se nedohrálo a nepočítá se.
cup-waiting = { $real ->
    [1] ⏳ Čeká se na zápis (rozdává vždy první v řadě):
   *[0] ⏳ Ještě se hraje:
}
cup-over = ✅ Dohráno:
cup-no-result = bez výsledku
cup-standings = <b>Průběžné pořadí</b>
cup-score = { $lesni }× LESNÍ · { $points } b.
cup-withdrawn = už nehraje
cup-next = { $what ->
    [final] Finále začne za chvíli samo.
    [podium] Za chvíli vyhlásím výsledky.
   *[stage] Další kolo začne za chvíli samo.
}
cup-by-lot = Při shodě rozhodl o místě ve finále los.
cup-late = Od dalšího kola: { $names }
cup-watching = 👀 Díváš se.
cup-goes-on = Turnaj pokračuje sám, jakmile dohrají všechny stoly.
cup-scores = 🏆 V turnaji: { $scores }
cup-scored = { $name } { $lesni }× LESNÍ ({ $points } b.)
app-in-cup = V turnaji
app-cup-score = { $lesni }× · { $points } b.
app-cup-standings = Průběžné pořadí: { $names }

button-enter-cup = Přihlásit se
button-leave-cup = { $started ->
    [0] Odhlásit se
   *[other] Odstoupit
}
button-start-cup = Začít
button-cup-menu = ⚙️ Nastavit
button-cup-where = { $real ->
    [1] Skutečné karty
   *[0] Online
}
button-cup-cards = Karty do soukromí
button-cup-add = Přidat hráče
button-cup-drop = Odebrat hráče
button-cup-new-guest = Nový host
button-cup-nobody = Vynechat
button-cup-standings = Celé pořadí
button-cup-podium = Stupně vítězů
button-cups = 🏆 Turnaje
button-ask-end-cup = { $started ->
    [0] Zrušit turnaj
   *[other] Ukončit turnaj
}
button-watch-table = 👀 { table-name }
button-end-cup = Ano, ukončit
button-start-without = Ano, začít
button-withdraw = Ano, odstupuji
button-drop-anyway = Ano, odebrat

## Its result

cup-numbered = 🏆 <b>{ $cup }. turnaj</b>
cup-podium-title = { $cup }. turnaj
cup-won = 🏆 { $count ->
    [0] <b>{ $cup }. turnaj</b> nemá vítěze.
    [one] { $cup }. turnaj vyhrává <b>{ $names }</b>!
   *[other] { $cup }. turnaj společně vyhrávají <b>{ $names }</b>!
}
cup-corrected = ✏️ Po opravě:
cup-cut-short = ukončen předčasně
cup-by-final = <b>Finále</b>
cup-place-in-final = { $place }. ve finále
cup-how-ranked = Řadí se podle LESNÍ, pak podle bodů za umístění: 12 za první místo, 0 za poslední. Finále se do nich nepočítá.
cups-title = 🏆 <b>Turnaje</b>
cup-archived = <b>{ $cup }. turnaj</b> · { $date } · { $names }
stats-cups = 🏆 Vyhrané turnaje: { $cups }
export-cups = Turnaje pro Excel: konečné pořadí každého z nich.
csv-cups-header = Turnaj;Datum;Pořadí;Hráč;LESNÍ;Body;Finále;Odstoupení

## Notes

note-no-cup = Teď žádný turnaj neběží. Nový otevře /turnaj.
note-cup-organiser-only = Tohle smí jen pořadatel turnaje nebo správce.
note-cup-entered = { $late ->
    [1] Jsi v turnaji, hraješ od dalšího kola.
   *[0] Jsi v turnaji.
}
note-cup-already-in = V turnaji už jsi.
note-cup-not-in = V turnaji nejsi.
note-cup-left = V turnaji už nejsi.
note-cup-withdrawn = Kdo odstoupí, už se do turnaje nevrací.
note-cup-too-late = Poslední kolo před koncem je už rozlosované. Tak příště!
note-cup-full = { $real ->
    [1] Do turnaje se vejde nejvýš { $most } hráčů.
   *[0] Online hraje nejvýš { $most } hráčů. Víc se jich vejde do turnaje se skutečnými kartami.
}
note-cup-started = Turnaj už běží.
note-cup-too-few = Na turnaj jsou potřeba aspoň dva hráči.
note-cup-no-start = Karty budou chodit soukromě. Hráči musí nejdřív klepnout na Karty do soukromí a pak na Start.
note-cup-table-in-use = Stůl { table-name } je obsazený a turnaj ho potřebuje. Dohrajte tam a zavřete ho příkazem /stop.{ $missing ->
    [one] {""}
   *[other] {" "}Uvolnit je třeba { $missing } stoly.
}
note-cup-player-busy = Někdo z přihlášených ještě hraje u stolu { table-name }. Turnaj může začít, až dohraje.
note-cup-has-guests = Hosté mohou hrát jen se skutečnými kartami. Nejdřív je odeber.
note-cup-names-offline = Online se každý přihlašuje sám tlačítkem. Jména za /turnaj patří k turnaji se skutečnými kartami: zapneš ho pod ⚙️ Nastavit.
note-cup-unsure = Nejdřív odpověz, kdo je kdo.
note-cup-table = Tenhle stůl patří turnaji, který si sám rozsazuje i rozdává. Přihlásit se nebo ho ukončit jde přes /turnaj.
note-cup-has-all-tables = Všechny tři stoly teď patří turnaji. Přidat se k němu jde přes /turnaj.
note-cup-finish-first = Nejdřív dohraj u svého stolu.
note-cup-cards-to-come = 🏆 Jsi v turnaji. Až na tebe dojde, karty ti přijdou sem.
note-cup-cancelled = { $name } ruší turnaj.
note-cup-over = 🏆 Turnaj ve skupině { $title } končí. { $count ->
    [one] Vyhrává
   *[other] Vyhrávají
} { $called }. Máš { $rank }. místo, hráčů bylo { $players }.
note-ask-withdraw = { $name }, opravdu odstoupit z turnaje? Rozehrané kolo tím vzdáš a další už hrát nebudeš. Dosavadní výsledky ti zůstanou.
note-ask-cup-drop = Opravdu odebrat z turnaje: { $player }? Rozehrané kolo tím vzdává, dosavadní výsledky zůstanou.
note-ask-start-without = Na Start se ještě čeká: { $called }. Začít bez nich? Kdo na něj klepne později, hraje od dalšího kola.
note-ask-end-cup = { $played ->
    [1] Opravdu ukončit turnaj? Platit bude průběžné pořadí a nedohraná kola se nezapočítají.
   *[0] Opravdu turnaj ukončit? Nemá dohrané žádné kolo, takže po něm nic nezůstane.
}
note-ask-cup-podium = Tím se změní stupně vítězů { $cup }. turnaje. Opravdu to chceš?
