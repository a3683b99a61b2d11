## Settings

settings-title = ⚙️ <b>Nastavení</b>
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
option-opener = Nastavení mění: <b>{ $value ->
    [on] správci a zakladatel stolu
   *[off] jen správci
}</b>
button-house = Domácí pravidla
button-mine = Moje volby
button-pace = Tempo
button-quiet = Noční klid
button-pictures-on = Zapnout obrázky
button-pictures-off = Jen text, bez obrázků
button-opener-on = Povolit změny i zakladateli stolu
button-opener-off = Změny jen pro správce
pace-live = živě, { $seconds } s
pace-slow = pomalu, { $hours } h
pace-none = bez hodin
pace-help = Živě: po třetině času připomenu tah. Pomalu: dám vědět, že jsi na tahu, a před koncem ještě jednou. Když čas vyprší, za hráče líznu, vezmu trest nebo stojím. Bez hodin jen upozorňuji. Změna platí hned.
quiet-none = žádný
quiet-help = V pomalé hře a bez hodin v noci neupozorňuji a čas stojí. Jiné hodnoty: <code>/settings quiet 23-6</code>, <code>/settings zone Europe/Vienna</code>
mine-help =
    ⚙️ <b>Moje volby</b> platí pro toho, kdo klepne, a ve všech skupinách.

    🔔 Kde tě upozornit na tah.
    ⚡ Zda za tebe udělat tah, když máš jen jeden možný. Ostatní to poznají podle rychlosti.
    🃏 Kde držíš karty.
button-notices-auto = 🔔 Podle tempa
button-notices-private = 🔔 Soukromě
button-notices-group = 🔔 Ve skupině
button-notices-none = 🔕 Nikde
button-forced-moves-off = ⚡ Hraju já
button-forced-moves-on = ⚡ Hraj za mě
button-private-hand-off = 🃏 Ve skupině
button-private-hand-on = 🃏 Soukromě

## House rules

house-title = ⚙️ <b>Domácí pravidla</b> platí od příštího rozdání.
preset-klasika = Klasika
preset-stridacka = Na střídačku
preset-rychlovka = Rychlovka
preset-own = vlastní pravidla
short-finish-ober = Ven jen svrškem
short-finish-any = Ven čímkoli
short-ending-score = Pořadí na body
short-ending-play_on = Dohrává se
short-recycle-flip = Talón otočit
short-recycle-shuffle = Talón zamíchat
short-opening-inert = První karta nehrozí
short-opening-live = První karta hrozí
short-ober-wild = Volný svršek
short-ober-strict = Přísný svršek
short-dealer-loser = Rozdává poslední
short-dealer-rotate = Rozdává se dokola
short-beer-off = Bez piva
short-beer-on = 🍺 S pivem
rule-finish-ober = Ven se jde jen svrškem jako poslední kartou.
rule-finish-any = Ven se jde jakoukoli poslední kartou.
rule-ending-score = Prvním LESNÍ kolo končí a ostatní se seřadí podle bodů v ruce.
rule-ending-play_on = Po LESNÍ ostatní dohrávají o pořadí, nebo se dohodnou, kdo míchá.
rule-recycle-flip = Když dojde talón, odhozené karty se bez míchání otočí.
rule-recycle-shuffle = Když dojde talón, odhozené karty se zamíchají.
rule-opening-inert = Karta otočená při rozdání nikomu nehrozí.
rule-opening-live = Karta otočená při rozdání hrozí, jako by ji hrál rozdávající.
rule-ober-wild = Svršek smí na cokoli, co právě nehrozí.
rule-ober-strict = Svršek nikdy nesmí na sedmu, desítku, eso ani zeleného krále.
rule-dealer-loser = Poslední rozdává a dostává o kartu méně.
rule-dealer-rotate = Rozdává se dokola, všem po pěti. Vede, kdo má nejvíc LESNÍ.
rule-beer-off = Pivo se nepočítá.
rule-beer-on = Panák piva všem za zeleného krále, eso, otočení talónu a konec kola.
beer-warning = ⚠️ Jedna partie umí vyprázdnit půl basy. Jen pro dospělé, pít nikdo nemusí a nealko platí taky.
