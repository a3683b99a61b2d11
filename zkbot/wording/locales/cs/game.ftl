### Telegram gives no gender, so sentences stay in the present tense. Names are never declined.

## Cards

colour-she = { $suit ->
    [GREEN] zelená
    [RED] červená
    [BELLS] kulová
   *[ACORNS] žaludová
}
colour-her = { $suit ->
    [GREEN] zelenou
    [RED] červenou
    [BELLS] kulovou
   *[ACORNS] žaludovou
}
colour-he = { $suit ->
    [GREEN] zelený
    [RED] červený
    [BELLS] kulový
   *[ACORNS] žaludový
}
colour-him = { $suit ->
    [GREEN] zeleného
    [RED] červeného
    [BELLS] kulového
   *[ACORNS] žaludového
}
colour-it = { $suit ->
    [GREEN] zelené
    [RED] červené
    [BELLS] kulové
   *[ACORNS] žaludové
}
card = { $sign }{ $rank ->
    [SEVEN] { colour-she } sedma
    [EIGHT] { colour-she } osma
    [NINE] { colour-she } devítka
    [TEN] { colour-she } desítka
    [UNTER] { colour-he } spodek
    [OBER] { colour-he } svršek
    [KING] { colour-he } král
   *[ACE] { colour-it } eso
}
card-played = { $sign }{ $rank ->
    [SEVEN] { colour-her } sedmu
    [EIGHT] { colour-her } osmu
    [NINE] { colour-her } devítku
    [TEN] { colour-her } desítku
    [UNTER] { colour-him } spodka
    [OBER] { colour-him } svrška
    [KING] { colour-him } krále
   *[ACE] { colour-it } eso
}
wished-suit = { $sign }{ $suit ->
    [GREEN] zelené
    [RED] červené
    [BELLS] kule
   *[ACORNS] žaludy
}
wished-rank = { $rank ->
    [SEVEN] sedmy
    [EIGHT] osmy
    [NINE] devítky
    [TEN] desítky
    [UNTER] spodky
    [OBER] svršky
    [KING] krále
   *[ACE] esa
}
cards-held = { $cards ->
    [one] 1 karta
    [few] { $cards } karty
   *[other] { $cards } karet
}
cards-taken = { $cards ->
    [one] 1 kartu
    [few] { $cards } karty
   *[other] { $cards } karet
}
shots = { $shots ->
    [one] 1 panák
    [few] { $shots } panáky
   *[other] { $shots } panáků
}

## Names and times

name-of-computer = 🤖 { $number ->
    [1] Hejkal
    [2] Rusalka
    [3] Vodník
   *[other] Bludička
}
name-of-admin = Správce
name-of-group = Skupina
table-name = { $table ->
    [1] U dubu
    [2] U lípy
   *[3] U smrku
}
table-named = { $table ->
    [1] 🌳
    [2] 🌿
   *[3] 🎄
} <b>{ table-name }</b>
name-blank = Hráč { $number }
name-forgotten = Neznámý hráč { $number }
names-and = { $most } a { $last }
date = { $day }. { $month }. { $year }
at-time = { $hour ->
    [2] ve
    [3] ve
    [4] ve
    [12] ve
    [13] ve
    [14] ve
    [20] ve
    [21] ve
    [22] ve
    [23] ve
   *[other] v
} { $time }
day-and-time = { $weekday ->
    [1] v pondělí
    [2] v úterý
    [3] ve středu
    [4] ve čtvrtek
    [5] v pátek
    [6] v sobotu
   *[7] v neděli
} { at-time }

## The lobby

lobby-title = 🍃 <b>Zelený král</b>
lobby-setup = { $rules } · { $pace }
lobby-level = { $strong ->
    [1] silný soupeř
   *[0] lehký soupeř
}
lobby-dealer = Rozdává: { $name }
lobby-alone = Hraje se ve dvou až pěti. Kdo si přisedne?
lobby-ready = Až budete všichni, rozdejte.
note-at-no-table = Nesedíš u žádného stolu. Přisedni si přes /join.
asked-about = <code>/{ $command }</code>
button-pick-table = { table-name }
button-another-table = Otevřít další stůl
button-join-at = Přisednout: { table-name }
button-done = Hotovo
button-unseat = Uvolnit místo
button-set-up = ⚙️ Tempo a pravidla
lobby-unsure = ❔ Kdo je ještě tady? { $names }: místo vám držím, potvrďte ho tlačítkem Přisednout.
button-new = Nová hra
button-join = Přisednout
button-leave = Odejít
button-deal = Rozdat
button-add-easy = + 🤖 Lehký
button-add-strong = + 🤖 Silný
button-drop = − { $name }
button-practice = Hrát jen trénink
button-for-league = Hrát do ligy

## The table

table-top = Nahoře: <b>{ $card }</b>
table-no-effect = { $owed ->
    [0] se nestojí
   *[other] se nebere
}
table-top-spent = { table-top } (už { table-no-effect })
table-top-turned-up = { table-top } (jen otočená karta, { $owed ->
    [0] nestojí se
   *[other] nebere se
})
table-wish = 🔄 Mění se na <b>{ $wish }</b>
table-fits = Hodí se: { $most } nebo { $last }{ $ober ->
    [0] , ale ne Sv
   *[1] {""}
}
table-threat-cards = ⚠️ <b>{ $owed ->
    [one] Bere se 1 karta
    [few] Berou se { $owed } karty
   *[other] Bere se { $owed } karet
}</b>, přebít jde sedmou nebo desítkou
table-threat-king = ⚠️ <b>Bere se 5 karet</b>, přebít jde jen červeným králem
table-threat-ace = ⚠️ <b>Stojí se</b>, přebít jde jen esem
table-turn = Na tahu: <b>{ $name }</b>
table-until = čas vyprší { $time }
table-paused = ⏸ Pauza. Na tahu: <b>{ $name }</b>
table-over = Kolo je u konce.
table-talon = Talón: { cards-held }
table-beers = 🍺 Každému zatím { shots } piva
and-shuffles = { $dealer ->
    [rotate] {""}
   *[loser] {" "}a míchá
}
table-proposal = 🤝 Návrh: { $name } končí poslední{ and-shuffles } (souhlas { $agreed }/{ $total })
table-absent = 💤 Kdo dlouho nehraje, může dostat záskok (hraje za něj počítač), nebo vypadnout jako poslední.
table-may-agree = 🤝 Můžete se dohodnout, kdo končí poslední{ and-shuffles }.
table-waiting = Ve frontě: { $names }
table-next = Od příštího kola: { $names }
table-practice = Trénink, do ligy se nepočítá.
seat-held = { $cards ->
    [0] prázdná ruka
   *[other] { cards-held }
}
seat-stand-in = 🤖 záskok
seat-lesni = <b>LESNÍ!</b>
seat-place = { $place }. místo
seat-resigned = vzdáno
seat-removed = mimo hru
table-stop-proposed = 🛑 Návrh: ukončit hru (souhlas { $agreed }/{ $total })
seat-away = 🏖 pryč do { $day }. { $month }., čas stojí
move-plays = { $name } hraje { $card }
move-wishes = { $name } hraje { $card } a mění na { $wish }
move-draws = { $name } líže { cards-taken }
move-takes = { $name } bere { cards-taken }
move-bounced = Přebito! { $name } bere { cards-taken }
move-stands = { $name } stojí
move-passes = { $name } nemá co líznout a vynechává
move-recycles = Z odhozených karet je nový talón
move-goes-out = { $name } končí
move-resigns = { $name } vzdává
move-removed = { $name } vypadává pro nečinnost
move-shuffles = Dohodnuto: { $name } končí poslední{ and-shuffles }
talk-green-king = 💬 { $name }: „Ááá, zelený král přijíždí!“ Chachachá!
talk-curse = 💬 { $name }: „{ $curse ->
    [0] Himl hergot!
    [1] Hrom do toho!
    [2] Krucinálfagot!
   *[3] U všech hejkalů!
}“
reminder = 👉 { $name }, jsi na tahu!
reminder-last-call = ⏳ { $name }, jsi na tahu a čas se krátí!
reminder-until = Čas vyprší { $time }.
button-panel = Moje karty
button-private = Hrát v soukromí
button-resume = Pokračovat
button-stand-in = 🤖 Záskok: { $name }
button-kick = Vyřadit: { $name }
button-propose = 🤝 { $dealer ->
    [rotate] Poslední:
   *[loser] Míchá
} { $name }
button-accept = Souhlasím, { $dealer ->
    [rotate] poslední:
   *[loser] míchá
} { $name }
button-play-on = Hrát dál
button-away = { $days ->
    [0] Jsem zpátky
    [1] 🏖 Pryč na den
    [7] 🏖 Pryč na týden
   *[other] 🏖 Pryč na { $days } dny
}
button-nudge = 👉 Šťouchnout
button-more = ⋯ Víc
button-kick-early = ⏰ { $name }: vyřadit?
button-propose-stop = Ano, navrhnout
button-consent = Souhlasím, ukončit

## The hand

hand-placeholder = 🃏 Chystám tvoje karty…
hand-group = 👥 <b>{ $title }</b>
hand-held = { $cards ->
    [0] Máš prázdnou ruku, ale hraješ dál.
   *[other] Máš { cards-taken }.
}
hand-waiting = { hand-held } Počkej na svůj tah.
hand-neutral = { hand-held } Kdo je na tahu, ukazuje stůl.
hand-tip = <i>Končit se smí jen svrškem (Sv). Prázdná ruka není výhra.</i>
hand-turn = <b>Jsi na tahu.</b>
hand-playable = Můžeš hrát: { $cards }
hand-turn-nothing = { hand-turn } Žádná karta se nehodí.
hand-turn-empty = { hand-turn } Máš prázdnou ruku, ale hraješ dál.
hand-drawn = <b>Lížeš { $card }.</b> Zahraj ji hned, nebo si ji nech.
hand-choose = <b>{ $card }:</b> { $rank ->
    [OBER] na jakou barvu měníš?
   *[UNTER] na jakou hodnotu měníš?
}
hand-lesni = <b>LESNÍ!</b> Ostatní dohrávají o pořadí.
hand-out = V tomhle kole už nehraješ.
hand-stand-in = 🤖 Hraje za tebe počítač.
hand-take-over = Klepni na kterékoli tlačítko a jsi zpátky.
button-draw = Líznout
button-take = Beru { $cards }
button-stand = Stojím
button-keep = Nechat si
button-pass = Vynechat
button-back = Zpět
button-hint = 💡 Poradit
lesson-basics = 🎓 Zahraj kartu stejné barvy nebo hodnoty, jaká je nahoře, nebo si lízni.
lesson-seven = 🎓 Na sedmu bere další hráč dvě karty, na desítku jednu. Přebíjejí se navzájem a tresty se sčítají.
lesson-ace = 🎓 Na eso další hráč stojí. Přebít ho jde jen dalším esem.
lesson-green-king = 🎓 Na zeleného krále se bere pět karet. Když ho přebije červený král, bere ten, kdo zahrál zeleného.
lesson-ober = 🎓 Svršek mění barvu a { $ober ->
    [strict] smí na všechno kromě sedmy, desítky, esa a zeleného krále.
   *[wild] nesmí na právě zahranou sedmu, desítku, eso ani zeleného krále.
}{ $finish ->
    [any] {""}
   *[ober] {" "}Jeden si schovej na konec.
}
lesson-unter = 🎓 Spodek mění hodnotu: pak se smí hrát jen ta, další spodek nebo svršek.
lesson-empty-hand = 🎓 Končit se smí jen svrškem. S prázdnou rukou lížeš, a hodí-li se karta, smíš ji hned zahrát.

## The result

result-lesni = <b>LESNÍ!</b> Vyhrává <b>{ $name }</b>.
result-stand-in = 🤖 Vyhrává <b>{ $name }</b>, ale se záskokem, takže bez zápisu LESNÍ.
result-no-lesni = Kolo končí bez LESNÍ.
result-place = { $place }. { $name }
result-points = { $points ->
    [one] 1 bod
    [few] { $points } body
   *[other] { $points } bodů
}
next-hand = { $cards ->
    [0] začíná s prázdnou rukou
   *[other] dostane { cards-taken }
}
result-dealer = Příště rozdává <b>{ $name }</b> a { next-hand }.
result-dealer-by-lot = Kdo příště rozdává, určí los.
result-loser = { $name } příště { next-hand }.
result-loser-left = Až si { $name } zase přisedne, { next-hand }.
result-away = 💤 { $names }: { $count ->
    [1] nejsi u hry, tak tvoje místo uvolňuji. Přisednout si můžeš kdykoli.
   *[other] nejste u hry, tak vaše místa uvolňuji. Přisednout si můžete kdykoli.
}
result-last-round = Příští kolo je poslední v partii.
result-next-seated = Příště hrají: { $names }
result-beers = 🍺 Každému { shots } piva za tohle kolo.
result-number = <i>{ $number }. kolo ligy</i>
result-voided = <i>{ $number }. kolo ligy je zrušené a nepočítá se.</i>
button-next-round = Další kolo
button-leaderboard = Tabulka
button-other-opponents = Jiní soupeři
