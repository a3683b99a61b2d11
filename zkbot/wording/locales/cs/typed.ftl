## Words that people type around names, with commas between them. Case and accents do not matter.

typed-myself = já, mě, mně, mnou
typed-then = a, i, pak, potom, poté, nakonec, před, za ním, za ní, porazil, porazila, poráží
typed-behind = za, po, prohrál s, prohrála s, prohrává s
typed-filler = byl, byla, je, jsem, skončil, skončila, končí, místo, místě, bod, body, bodů, b, z, ze, nový host, pořadí, výsledek, výsledky
typed-round = kolo, kola, kol, kolech, hra, hry, her
typed-last = poslední, prohrál, prohrála, prohrává, míchá
# A line for each place, from the first.
typed-place =
    první, lesní, vyhrál, vyhrála, vyhrává, vítěz, vítězka, vítězí, výhra, výhry, výher
    druhý, druhá, druhé
    třetí
    čtvrtý, čtvrtá, čtvrté
    pátý, pátá, páté
# Today, yesterday and the day before.
typed-day =
    dnes, dneska, dnes večer, dneska večer
    včera, včera večer, ze včerejška
    předevčírem, předvčerejškem
typed-weekday =
    pondělí, v pondělí, v pondělí večer
    úterý, v úterý, v úterý večer
    středa, ve středu, ve středu večer
    čtvrtek, ve čtvrtek, ve čtvrtek večer
    pátek, v pátek, v pátek večer
    sobota, v sobotu, v sobotu večer
    neděle, v neděli, v neděli večer
typed-past-weekday =
    minulé pondělí
    minulé úterý
    minulou středu
    minulý čtvrtek
    minulý pátek
    minulou sobotu
    minulou neděli
typed-month =
    ledna, leden
    února, únor
    března, březen
    dubna, duben
    května, květen
    června, červen
    července, červenec
    srpna, srpen
    září
    října, říjen
    listopadu, listopad
    prosince, prosinec

## Why typed text is refused

note-misread = { $line ->
    [0] {""}
   *[other] { $line }. řádek:{" "}
}{ $cause ->
    [count] Kolo hrají dva až pět hráčů, v zápisu { $count ->
        [one] je jen jeden
       *[other] je jich { $count }
    }.
    [commas] Jména odděl čárkami, od prvního po posledního: /zapis Jana, Petr, Eva
    [repeated] { $number }. jméno patří někomu, kdo už v zápisu je. Každý tam může být jen jednou.
    [tie] Na { $number }. místě může být jen jeden hráč. Při shodě bodů je výš ten, kdo má méně karet.
    [places] Místa mi nevycházejí. Napiš jména od prvního po posledního: Jana, Petr, Eva
    [points] Z čísel u jmen pořadí nepoznám. Napiš jen jména, od prvního po posledního: Jana, Petr, Eva
    [guest-name] Jméno hosta musí obsahovat písmeno a mít nejvýš { $most } znaků.
    [many-rounds] Najednou zapíšu nejvýš { $most } kol. Rozděl je do víc zpráv.
    [no-such-day] Takové datum neznám. Napiš den a měsíc: 30. 12.
    [future-day] Ten den teprve bude. Jde-li o loňský, připiš rok.
    [two-days] Jeden zápis patří k jednomu dni. Napiš ho na začátek a další den zapiš zvlášť.
    [no-round-number] Začni číslem kola: /oprava 3 Jana, Petr, Eva
    [one-round-only] Oprava platí pro jedno kolo. Každé oprav zvlášť.
    [figures] Čísla nesedí. Nejdřív LESNÍ, pak kola: těch je aspoň tolik co LESNÍ a nejvýš { $most }.
    [many-balances] Najednou zapíšu nejvýš { $most } hráčů. Rozděl je do víc zpráv.
    [no-such-guest] { $count ->
        [0] Takového hosta tu neznám.
       *[other] Tak se jmenuje víc hostů.
    } Jejich jména najdeš v /oprava pod tlačítkem Hosté.
    [name-taken] Tak se tu už někdo jmenuje. Jde-li o téhož člověka, předej mu výsledky v /oprava pod tlačítkem Hosté.
   *[correction] Tomu nerozumím.
        Oprava kola (číslo, pořadí): /oprava 3 Jana, Petr, Eva
        Stará liga (jméno, LESNÍ, kola): /oprava Jana 12 40
        Přejmenování hosta: /oprava Děda = Franta
}
