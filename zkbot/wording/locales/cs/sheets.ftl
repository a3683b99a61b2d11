## Writing down a round

sheet-round = 📝 <b>Zápis kola</b> · píše { $name }
sheet-balances = 📒 <b>Stará liga</b> · píše { $name }
sheet-winner = { $place }. { $name } · LESNÍ
sheet-new-guest = { $name } <i>(nový host)</i>
sheet-first =
    Kdo má LESNÍ? Ťukej na hráče od prvního po posledního.
    <i>Hosta bez Telegramu přidáš jménem: /zapis Jana, Děda</i>
sheet-next = Kdo je další?
sheet-which = Jméno na { $place }. řádku má víc hráčů. Koho myslíš?
sheet-who = Na { $place }. řádku nikoho nepoznávám. Koho myslíš?
sheet-confirm = Sedí to? Potvrdí { $names } nebo správce.
sheet-confirm-admin = Sedí to? Potvrdí správce.
sheet-guest-or-member = <i>Je nový host ve skupině? Pak ho jen ještě neznám: ať klepne na Ano první.</i>
sheet-yes = Ano
sheet-undo = ↩ O krok zpět
sheet-done = Hotovo
sheet-reopen = Upravit
sheet-more = Další hráči ›
sheet-me = 🙋 Chybím tu
sheet-discard = Zahodit
written-number = <i>📝 { $number }. kolo ligy, se skutečnými kartami</i>
written-sizes = Počty karet: { $sizes }
written-rotate = Příště rozdává další v řadě, každému pět karet.
button-next-sheet = 📝 Zapsat další
option-record = Zápis kol se skutečnými kartami: <b>{ $value ->
    [on] zapnutý
   *[off] vypnutý
}</b>
button-record-on = Zapnout zápis kol
button-record-off = Vypnout zápis kol

note-sheets-off = Zápis kol je tu vypnutý. Správce ho zapne v /oprava.
note-sheets-pending = Na potvrzení už čeká { $most } zápisů. Nejdřív některý potvrďte nebo zahoďte.
note-sheet-count = Kolo hrají dva až pět hráčů, v zápisu { $count ->
    [0] není nikdo
    [one] je jen jeden
   *[other] je jich { $count }
}.
note-sheet-commas = Jména odděl čárkami, od prvního po posledního: /zapis Jana, Petr, Eva
note-sheet-repeated = { $number }. jméno patří někomu, kdo už v zápisu je. Každý tam může být jen jednou.
note-sheet-gone = Tenhle zápis už je potvrzený, zahozený nebo propadlý.
note-sheet-changed = Zápis už vypadá jinak. Zkontroluj ho a potvrď znovu.
note-sheet-author-only = Zápis upravuje jen ten, kdo ho píše. Vlastní začneš příkazem /zapis.
note-sheet-others-only = Zápis potvrzuje správce, nebo jiný hráč z toho kola než ten, kdo ho píše.
note-sheet-written = Zapsáno.
note-sheet-offers-you = Teď už jsi v nabídce.
note-sheet-means-you = Teď už tě znám, takže v zápisu jsi místo nového hosta ty. Jestli to sedí, klepni znovu na Ano.
note-bad-guest-name = Jméno hosta musí obsahovat písmeno nebo číslici a mít nejvýš { $most } znaků.

## An old league

button-balances = Stará liga
balances-title = 📒 <b>Stará liga</b> se počítá do celkové tabulky.
balances-help =
    Správce ji zapíše takhle, každého hráče na svůj řádek (jméno, LESNÍ, kola):
    <code>/oprava Jana 12 40</code>
    Nový zápis nahradí starý, <code>0 0</code> ho smaže.
note-bad-correction =
    Nerozumím { $line }. řádku.
    Stará liga (jméno, LESNÍ, kola): /oprava Jana 12 40
    Přejmenování hosta: /oprava Děda = Franta
note-bad-balance = Na { $line }. řádku nesedí čísla. Nejdřív LESNÍ, pak kola: těch je aspoň tolik co LESNÍ a nejvýš { $most }.
note-too-many-balances = Najednou zapíšu nejvýš { $most } hráčů. Rozděl je do víc zpráv.
note-balance-set = ✏️ { $name } zapisuje ze staré ligy: { $player }, { $size }× LESNÍ, { rounds-played }.

## Guests

button-guests = Hosté
guests-title = 👤 <b>Hosté</b> hrají ligu bez Telegramu. Koho upravit?
guests-none = 👤 Zatím tu není žádný host. Přidáš ho jménem v zápisu kola: /zapis Jana, Děda
guest-menu =
    👤 Host <b>{ $name }</b>
    Správce ho přejmenuje takhle: <code>/oprava { $typed } = Nové jméno</code>
guest-heirs = 👤 Host <b>{ $name }</b>: kdo převezme výsledky?
guest-hand-over = 👤 Výsledky, které má host <b>{ $name }</b>, převezme <b>{ $heir }</b> a host zanikne. Nejde to vrátit. Potvrdí správce.
guest-erase = 👤 Host <b>{ $name }</b>: smazat jméno? Výsledky zůstanou bez jména, aby se ostatním nic nezměnilo. Nejde to vrátit.
button-heirs = Předat výsledky
button-erase = Smazat hosta
button-claim-guest = 🙋 To jsem já
button-hand-over = Ano, předat
note-no-such-guest = { $count ->
    [0] Takového hosta tu neznám.
   *[other] Tak se jmenuje víc hostů.
} Jejich jména najdeš v /oprava pod tlačítkem Hosté.
note-name-taken = Tak se tu už někdo jmenuje. Jde-li o téhož člověka, předej mu výsledky v /oprava pod tlačítkem Hosté.
note-played-together = To nejde: { $number }. kolo hrají proti sobě, takže nejde o téhož člověka.
note-guest-renamed = ✏️ { $name } přejmenovává hosta, nově je to { $player }.
note-guest-erased = ✏️ { $name } maže jméno hosta, v tabulce zůstává { $player }.
note-handed-over = ✏️ { $name } předává výsledky hosta, přebírá je { $player }.
