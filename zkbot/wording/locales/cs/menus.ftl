## Settings

settings-title = ⚙️ <b>Nastavení</b>
settings-defaults = <i>Pravidla a tempo jsou výchozí pro nové stoly. Jiné si stůl vybere před rozdáním.</i>
option-rule = { $rule }
option-preset = Pravidla: <b>{ $value }</b>
option-language = Jazyk: <b>{ $value }</b>
option-pace = Tempo: <b>{ $value }</b>
option-quiet = Noční klid: <b>{ $value }</b>
option-zone = Časové pásmo: <b>{ $value }</b>
option-season = Nová sezóna: <b>{ $value }</b>
option-pictures = Karty: <b>{ $value ->
    [on] s obrázky
   *[off] jen text
}</b>
option-opener = Tempo a pravidla stolu mění: <b>{ $value ->
    [on] správci a zakladatel stolu
   *[off] jen správci
}</b>
button-house = Domácí pravidla
button-mine = Moje nastavení
button-pace = Tempo
button-quiet = Noční klid
button-pictures-on = Zapnout obrázky
button-pictures-off = Jen text, bez obrázků
button-opener-on = Povolit změny i zakladateli stolu
button-opener-off = Změny jen pro správce
pace-live = naživo, { $seconds } s na tah
pace-slow = na dálku, { $hours } h na tah
pace-none = bez limitu
pace-help = Naživo: po třetině času připomenu tah. Na dálku: dám vědět, že jsi na tahu, a před koncem ještě jednou. Když čas vyprší, hráč automaticky líže, bere trestné karty nebo stojí. Bez limitu jen upozorňuji. Změna platí hned.
quiet-none = žádný
quiet-help = Ve hře na dálku a bez limitu v noci neupozorňuji a čas stojí. Jiné hodnoty: <code>/settings noční klid 23-6</code>, <code>/settings pásmo Europe/Vienna</code>
mine-help =
    ⚙️ <b>Moje nastavení</b> platí pro toho, kdo klepne, a ve všech skupinách.

    👉 Kde tě upozornit na tah.
    ⚡ Zda za tebe udělat tah, když máš jen jeden možný. Ostatní to poznají podle rychlosti.
    🃏 Kde držíš karty.
mine-help-tables = 📣 Zda ti soukromě napsat, když se v téhle skupině otevře stůl.
button-notices-auto = 👉 Podle tempa
button-notices-private = 👉 Soukromě
button-notices-group = 👉 Ve skupině
button-notices-none = 🔕 Neupozorňovat
button-forced-moves-off = ⚡ Jediný tah ručně
button-forced-moves-on = ⚡ Jediný tah automaticky
button-private-hand-off = 🃏 Ve skupině
button-private-hand-on = 🃏 Soukromě
button-tables-off = 📣 Nehlásit
button-tables-on = 📣 Hlásit stoly

## House rules

house-title = ⚙️ <b>Domácí pravidla</b> platí od příštího rozdání.
preset-klasika = Klasika
preset-stridacka = Na střídačku
preset-rychlovka = Rychlovka
preset-blesk = Blesk
preset-own = vlastní pravidla
short-finish-ober = Konec jen svrškem
short-finish-any = Konec čímkoli
short-ending-score = Pořadí na body
short-ending-play_on = Dohrává se
short-recycle-flip = Talón otočit
short-recycle-shuffle = Talón zamíchat
short-opening-inert = První karta neplatí
short-opening-live = První karta platí
short-ober-wild = Volný svršek
short-ober-strict = Přísný svršek
short-dealer-loser = Rozdává poslední
short-dealer-rotate = Rozdává se dokola
short-hand-full = Po pěti kartách
short-hand-three = Po třech kartách
short-beer-off = Bez piva
short-beer-on = 🍺 S pivem
rule-finish-ober = Končit se smí jen svrškem jako poslední kartou.
rule-finish-any = Končit se smí jakoukoli poslední kartou.
rule-ending-score = Prvním LESNÍ kolo končí a ostatní se seřadí podle bodů v ruce.
rule-ending-play_on = Po LESNÍ ostatní dohrávají o pořadí, nebo se dohodnou, kdo končí poslední.
rule-recycle-flip = Když dojde talón, odhozené karty se bez míchání otočí.
rule-recycle-shuffle = Když dojde talón, odhozené karty se zamíchají.
rule-opening-inert = Na kartu otočenou při rozdání se nebere ani nestojí.
rule-opening-live = Karta otočená při rozdání platí, jako by ji hrál rozdávající.
rule-ober-wild = Svršek nesmí na právě zahranou sedmu, desítku, eso ani zeleného krále, jinak na cokoli.
rule-ober-strict = Svršek nikdy nesmí na sedmu, desítku, eso ani zeleného krále.
rule-dealer-loser = Poslední rozdává a dostává o kartu méně.
rule-dealer-rotate = Rozdává se dokola, všem stejně. Vede, kdo má nejvíc LESNÍ.
even-dealer-loser = Rozdává poslední, všem stejně. Vede, kdo má nejvíc LESNÍ.
solo-dealer-loser = Rozdává poslední, všem stejně.
solo-dealer-rotate = Rozdává se dokola, všem stejně.
rule-hand-full = Začíná se s pěti kartami.
rule-hand-three = Každý dostává tři karty.
rule-beer-off = Pivo se nepočítá.
rule-beer-on = Panák piva všem za zeleného krále, eso, otočení talónu a konec kola.
beer-warning = ⚠️ Na partii může padnout půl basy. Jen pro dospělé, pít nikdo nemusí a nealko platí taky.
