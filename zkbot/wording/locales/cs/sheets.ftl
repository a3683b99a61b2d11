## Writing down a round

sheet-balances = 📒 <b>Stará liga</b>
sheet-rounds = 📝 <b>Zápis { $count ->
    [1] kola
   *[other] { $count } kol
}</b>
sheet-correction = ✏️ <b>Oprava { $number }. kola</b>
sheet-rename = 👤 <b>Přejmenování hosta</b>
sheet-day = večer { $date }
sheet-author = píše { $name }
sheet-reminder = ⏰ <b>Tenhle zápis pořád čeká.</b>{ $lapses ->
    [1] {" "}Když ho nikdo nepotvrdí, za dva dny propadne.
   *[other] {""}
}
sheet-before = Dosud: { $places }
sheet-after = Po opravě:
sheet-still-voided = <i>Kolo je zrušené a oprava ho nevrátí.</i>
sheet-new-name = { $name } → <b>{ $new }</b>
sheet-winner = { $place }. { $name } · LESNÍ
sheet-new-guest = { $name } <i>(nový host)</i>
sheet-first = Kdo má LESNÍ? Ťukej na hráče od prvního po posledního.
sheet-guests-are-typed = <i>Hosta bez Telegramu přidáš jménem: /zapis Jana, Děda</i>
sheet-next = Kdo je další?
sheet-who = U prvního ❓ nikoho nepoznávám. Koho myslíš?
sheet-near = Kdo je „{ $typed }“? Odpověď si zapamatuju.
sheet-namesakes = Jméno „{ $typed }“ má víc hráčů. Koho myslíš u prvního ❓
sheet-repeats = ⚠️ Stejné pořadí už někdo zapsal, nebo čeká na potvrzení. Je to další kolo?
sheet-confirm-dethroning = Sedí to? Změní se tím vítěz uzavřené { $season }. sezóny, proto potvrdí správce.
sheet-guest = Nový host
sheet-same = Je to { $name }
sheet-anyone = Někdo jiný
sheet-another = Je to další kolo
sheet-dropped-discarded = 🗑 { $name } zápis zahazuje, nepočítá se.
sheet-dropped-lapsed = ⌛ Zápis nikdo nepotvrdil, a tak propadl. Kolo jde zapsat i zpětně: za /zapis napiš datum a pak jména.
sheet-dropped-replaced = 🗑 Nedokončený zápis je nahrazený novým.
sheet-dropped-switched-off = 🗑 Zápis kol je vypnutý, tenhle se nepočítá.
sheet-dropped-author-gone = 🗑 Autora zápisu už neznám, zápis se nepočítá.
sheet-dropped-guest-gone = 🗑 Host ze zápisu už neexistuje, zápis se nepočítá.
sheet-confirm = Sedí to? Potvrdí { $names } nebo správce.
sheet-confirm-admin = Sedí to? Potvrdí správce.
sheet-yes = Ano
sheet-undo = ↩ O krok zpět
sheet-done = Hotovo
sheet-reopen = Upravit
sheet-more = Další hráči ›
sheet-me = 🙋 Chybím tu
sheet-discard = Zahodit
written-number = <i>📝 { $number }. kolo ligy, se skutečnými kartami</i>
written-sizes = Kolik komu rozdat: { $sizes }
written-line = { $number }. kolo: <b>{ $first }</b>, { $others }
written-line-voided = <s>{ written-line }</s>
written-several = <i>📝 Zapsáno do ligy, se skutečnými kartami</i>
written-beers = 🍺 Za každé kolo panák piva, dohromady { shots }.
button-put-right = ✏️ Opravit
written-no-match = Příště rozdává { $dealer ->
    [loser] poslední
   *[rotate] další v řadě
}, každému { $hand ->
    [three] tři karty
   *[full] pět karet
}.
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
note-sheet-means-you = Teď už tě znám, takže v zápisu jsi místo nového hosta ty. Jestli to sedí, potvrď ho.
note-sheet-not-you = Žádný nový host se nejmenuje jako ty. Teď už tě ale znám: autor zápisu tě vybere pod tlačítkem Upravit.
note-sheet-repeats = Stejné pořadí už někdo zapsal. Nejdřív řekni, že je to další kolo.
note-sheet-needs-admin = Tenhle zápis mění už vyhlášený výsledek, proto ho potvrzuje správce.
note-ask-dethrone = Tímto zápisem se změní vítěz uzavřené { $season }. sezóny. Opravdu to chceš?
note-ask-add-season = Ten večer patří do sezóny, ve které se dosud nehrálo. Přibude do archivu jako { $season }. a čísla pozdějších se posunou. Opravdu to chceš?
button-confirm-anyway = Ano, změnit
note-no-such-round = { $number }. kolo tu není. Čísla kol najdeš v /oprava pod tlačítkem Opravit kolo.
note-not-real-cards = { $number }. kolo se hrálo přes bota, takže jeho pořadí platí. Správce ho může zrušit v /oprava.
note-already-right = Přesně takhle už { $number }. kolo zapsané je.
note-put-right =
    ✏️ { $name } opravuje { $number }. kolo.
    Předtím: { $before }
    Teď: { $after }
note-back-dated = 📝 { $name } potvrzuje { $number }. kolo, zapsané zpětně.
note-redated = ✏️ { $name } přesouvá { $number }. kolo na jiný večer.
note-bad-guest-name = Jméno hosta musí obsahovat písmeno nebo číslici a mít nejvýš { $most } znaků.

## An old league

button-balances = Stará liga
balances-title = 📒 <b>Stará liga</b> se počítá do celkové tabulky.
balances-help =
    Správce ji zapíše takhle, každého hráče na svůj řádek (jméno, LESNÍ a případně kola):
    <code>/oprava Jana 12 40</code>
    Nový zápis nahradí starý, <code>0 0</code> ho smaže.
balance-without-rounds = { $rank } <b>{ $name }</b> · <b>{ $lesni }× LESNÍ</b> · počet kol neznámý
note-bad-correction =
    Nerozumím { $line }. řádku.
    Stará liga (jméno, LESNÍ, kola): /oprava Jana 12 40
    Přejmenování hosta: /oprava Děda = Franta
note-bad-balance = Na { $line }. řádku nesedí čísla. Nejdřív LESNÍ, pak kola: těch je aspoň tolik co LESNÍ a nejvýš { $most }.
note-too-many-balances = Najednou zapíšu nejvýš { $most } hráčů. Rozděl je do víc zpráv.
note-balance-set = ✏️ { $name } zapisuje ze staré ligy: { $player }, { $size }× LESNÍ, { rounds-played }.
note-lesni-set = ✏️ { $name } zapisuje ze staré ligy: { $player }, { $size }× LESNÍ.

## Guests

button-guests = Hosté
guests-title = 👤 <b>Hosté</b> hrají ligu bez Telegramu. Koho upravit?
guests-none = 👤 Zatím tu není žádný host. Přidáš ho jménem v zápisu kola: /zapis Jana, Děda
guest-menu =
    👤 Host <b>{ $name }</b>
    Správce ho přejmenuje takhle: <code>/oprava { $typed } = Nové jméno</code>
guest-heirs = 👤 Host <b>{ $name }</b>: kdo převezme výsledky?
guest-hand-over = 👤 Výsledky, které má host <b>{ $name }</b>, převezme <b>{ $heir }</b> a host zanikne. Nejde to vrátit. Potvrdí správce.
guest-erase = 👤 Host <b>{ $name }</b>: smazat jméno? Výsledky zůstanou bez jména, aby se ostatním nic nezměnilo. Host bez odehraného kola zmizí i se starou ligou. Nejde to vrátit.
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
note-renamed-from = ✏️ { $name } přejmenovává hosta: dosud { $former }, nově je to { $player }.
note-handed-over-from = ✏️ { $name } předává výsledky hosta ({ $former }), přebírá je { $player }.
name-of-guest = { $name } (host)
note-are-you-the-guest = 👤 { $name }, v lize už hraje { $guest }. Jsi to ty? Pak ti výsledky předám.
stats-namesake = <i>V lize hraje i { $guest }. Jsi to ty?</i>
note-ask-forget-but-a-guest =
    { note-ask-forget }
    V lize je ale i host { $guest }, a ten zůstane. Smaže ho správce v /oprava pod tlačítkem Hosté.
note-ask-forget-in-private =
    { note-ask-forget }
    Pokud tě v některé skupině vedou jako hosta, smaže ho její správce v /oprava pod tlačítkem Hosté.
note-forgotten-but-a-guest = Tvůj účet už neznám. Host s podobným jménem v lize zůstává, smaže ho správce v /oprava pod tlačítkem Hosté.
button-nicknames = Přezdívky
nicknames-title = 🏷 <b>Přezdívky</b>, které znám ze zápisů. Správce je hráči smaže klepnutím.
nicknames-none = 🏷 Zatím neznám žádnou přezdívku. Učím se je z odpovědí na otázku, koho zápis myslí.
