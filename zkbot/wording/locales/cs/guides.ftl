## Greetings and help

welcome-group =
    🍃 <b>Zelený král přijíždí!</b>
    Karetní hra pro dva až pět hráčů, příbuzná Prší. Do karet vám nikdo nevidí a já vám povedu ligu.

    English: /settings
welcome-private = 🍃 <b>Zelený král</b> je karetní hra příbuzná Prší. Přidej mě do skupiny a hraj s přáteli, nebo si to hned zkus tady.
solo-help = 🤖 <b>Hra s počítačem.</b> Pravidla ti vysvětlím cestou. Proti kolika soupeřům?
button-opponents = { $count ->
    [one] 1 soupeř
   *[other] { $count } soupeři
}
button-easy = Lehcí
button-strong = Silní
button-add-to-group = Přidat do skupiny
button-rules = Pravidla
games-title = { $waiting ->
    [0] Žádná hra na tebe teď nečeká. Tvoje rozehrané hry:
    [one] Čeká na tebe 1 hra (▶️):
    [few] Čekají na tebe { $waiting } hry (▶️):
   *[other] Čeká na tebe { $waiting } her (▶️):
}
games-none = Nemáš nic rozehráno. Co takhle /solo?
games-solo = Hra s počítačem
help-group =
    <b>Hra</b>
    /new otevře stůl (/new trénink mimo ligu)
    /join, /leave, /deal: přisednout, odejít, rozdat
    /hand ukáže tvoje karty, /table znovu ukáže stůl
    /pause dá pauzu, /stop hru ukončí
    Na dálku: /stouchni do hráče na tahu, /pryc zastaví tvůj čas

    <b>Liga</b>
    /turnaj: večer s vítězem, online i se skutečnými kartami
    /zapis zapíše kolo hrané se skutečnými kartami
    /tabulka, /sezona, /export, /import
    /stats o tobě, /stats Jana o někom jiném
    /oprava opraví kolo nebo ligu

    /pravidla, /settings
    /forgetme smaže tvoje jméno a ID
help-private =
    /solo: hra s počítačem, /stop ji ukončí
    /hand: hry, které na tebe čekají
    /stats, /tabulka: tvoje výsledky a ligy
    /pravidla, /settings
    /forgetme smaže tvoje jméno a ID

    S přáteli: přidej mě do skupiny a napiš tam /new.

## The rules

rules-title = 🍃 <b>Zelený král</b> · { $name }
rules-turn =
    <b>Tah</b>
    Zahraj kartu stejné barvy nebo hodnoty, jaká je nahoře, nebo si jednu lízni. Líznout smíš vždy a tah tím končí.
rules-cards =
    <b>Zvláštní karty</b>
    • Svršek (Sv) mění barvu.
    • Spodek (Sp) mění hodnotu: pak jde jen ta, spodek nebo svršek.
    • Na sedmu se berou 2 karty, na desítku 1. Přebíjejí se navzájem a tresty se sčítají.
    • Na eso se stojí, přebít jde esem.
    • Na zeleného krále se bere 5. Přebije-li ho červený král, bere ten, kdo zahrál zeleného.
rules-end =
    <b>LESNÍ!</b>
    Kdo první dohraje, volá LESNÍ a vyhrává kolo.
rules-empty-ober = Prázdná ruka není výhra: hraješ dál, lížeš, a hodí-li se karta, smíš ji hned zahrát.
rules-empty-any = Kdo začíná bez karet, líže, a hodí-li se karta, smí ji hned zahrát.
rules-points = Body: 7 až 10 podle čísla, spodek 2, svršek 3, král 4, eso 11. Čím méně, tím lépe.
rules-shuffle = Balíček se před každým kolem míchá znovu, náhodou z kryptografického zdroje systému: každé pořadí karet má stejnou šanci a počítač do cizích karet nevidí.
rules-league = <b>Další kolo</b>
rules-match = Kolo, které někdo začíná bez karet, je poslední v partii. Vyhrává ji, kdo má nejvíc LESNÍ.
rules-about-to-change = <i>Takhle se hraje rozehrané kolo. Od příštího rozdání se pravidla mění: /settings</i>
button-crib = 🖼 Tahák
crib-title = Zvláštní karty
crib-ober = Svršek
crib-ober-text = Mění barvu. { $ober ->
    [strict] Nesmí na 7, 10, eso ani zeleného krále.
   *[wild] Nesmí na právě zahranou 7, 10, eso ani zeleného krále.
}{ $finish ->
    [ober] {" "}Končit se smí jen jím.
   *[any] {""}
}
crib-unter = Spodek
crib-unter-text = Mění hodnotu. Pak jde jen ta, spodek nebo svršek.
crib-seven = Sedma a desítka
crib-seven-text = Další hráč bere 2 nebo 1. Přebíjejí se navzájem a tresty se sčítají.
crib-ace = Eso
crib-ace-text = Další hráč stojí. Přebít jde jen esem.
crib-green = Zelený král
crib-green-text = Další hráč bere 5 karet.
crib-red = Červený král
crib-red-text = Přebíjí zeleného krále: 5 karet bere ten, kdo zahrál zeleného.

## The command menus
