## Refused moves

foul-over = Kolo už je u konce.
foul-not-in = V tomhle kole už nehraješ.
foul-not-held = Tuhle kartu nemáš.
foul-suit-or-rank = Na { $cards } můžeš dát jen stejnou barvu, hodnotu nebo svrška.
foul-wished-suit = Mění se na { $wish }: můžeš dát jen tu barvu nebo svrška.
foul-wished-rank = Mění se na { $wish }: můžeš dát jen tu hodnotu, spodka nebo svrška.
foul-strict-ober = Svršek tady nesmí na sedmu, desítku, eso ani zeleného krále.
foul-seven-or-ten = Na sedmu nebo desítku můžeš dát jen sedmu nebo desítku.
foul-red-king = Na zeleného krále můžeš dát jen červeného krále.
foul-ace = Na eso můžeš dát jen eso, jinak stojíš.
foul-already-drawn = Líznutou kartu zahraj, nebo si ji nech.
foul-nothing-to-draw = Není co líznout. Máš-li kartu, která se hodí, musíš ji hrát.
foul-cannot-pass = Musíš hrát, nebo si líznout.
foul-no-agreement = Dohodnout se můžete, až někdo dohraje.
note-new-threat = { $owed ->
    [0] Teď se nelíže: přebij eso, nebo klepni na Stojím.
   *[other] Teď se nelíže: přebij, nebo klepni na Beru { $owed }.
}
note-not-your-turn = Teď nejsi na tahu.
note-double-tap = Dvojité ťuknutí beru jako jedno.
note-table-behind = Tohle tlačítko bylo pro dřívější tah. Nahoře je teď { $cards }, stůl se hned překreslí.

## Other refusals

note-stale = Tohle tlačítko už neplatí.
note-try-again = Tohle se nepovedlo a nic se nezměnilo. Zkus to prosím znovu.
note-anonymous = Anonymně se hrát nedá. Použij tlačítko, to mi prozradí, kdo jsi.
note-group-only = Tohle funguje ve skupině. Tady si můžeš zahrát s počítačem: /solo
note-private-only = Tohle funguje v soukromém chatu se mnou. Tady posadíš počítač ke stolu přes /new.
note-admins-only = Tohle smí jen správce skupiny.{ $unlisted ->
    [1] {" "}{ anonymous-admins }
   *[0] {""}
}
note-opener-or-admin = Tohle smí jen správce nebo zakladatel stolu.{ $unlisted ->
    [1] {" "}{ anonymous-admins }
   *[0] {""}
}
anonymous-admins = Anonymního správce nemusím poznat, dokud nejsem správce i já.
note-not-yours = Tahle otázka není pro tebe.
note-no-game = Teď se nehraje. Stůl otevře /new.
note-no-solo = Tady teď nehraješ, hru s počítačem spustí /solo. Od stolu ve skupině odejdeš přes /leave přímo v ní.
note-no-match = Partie je teprve na začátku.
note-no-round = Ještě není rozdáno.
note-other-topic = Hra běží v jiném tématu téhle skupiny.
note-round-running = Právě se hraje kolo. Stůl ukáže /table.
note-not-seated = U tohohle stolu nesedíš. Nejdřív si přisedni.
note-join-first = V tomhle kole nehraješ. Chceš hrát příští? Klepni na Přisednout.
note-not-playing = V tomhle kole nehraješ.
note-already-open = Stůl už je otevřený. Na trénink ho tlačítkem přepne správce nebo jeho zakladatel.
note-already-seated = Už u stolu sedíš.
note-table-full = Stůl je plný.
note-too-few = Hraje se aspoň ve dvou.
note-no-results = Zatím žádné dohrané kolo.
note-no-nudge = Teď šťouchnout nejde: na tahu jsi ty, počítač nebo někdo, kdo je pryč či nechce upozornění, anebo je pauza či noční klid.
note-no-arguments = Za /{ $command } se nic nepíše a platí jen pro toho, kdo ho pošle. Nic se nezměnilo.
note-nudged-today = Šťouchat se smí jednou za den a dnes už to někdo stihl.
note-bad-away = Pryč můžeš být 1 až 7 dní, třeba /pryc 3.
note-away-once = Pryč můžeš být jen jednou za kolo.
note-slow-games-only = Tohle je pro hru na dálku. Naživo pomůže /pause.
note-only-admin-removes = Po jednom nebo dvou propadlých tazích smí vyřadit jen správce, po třech kdokoli ze hry.
note-not-in-mid-round = Uprostřed ligového kola smí tempo změnit jen správce.
note-too-many-tables = Ve skupině už jsou tři stoly a víc jich být nemůže. Přisedni si k některému přes /join.
note-no-stats = Statistiky má každý až po svém prvním dohraném ligovém kole.
note-gone-home = Dlouho se nehrálo. Kdo je ještě tady, potvrdí to ve skupině tlačítkem Přisednout.
note-hand-is-open = Karty už máš otevřené. Pokud je nevidíš, zkus to za půl minuty.
note-no-pictures = Obrázky jsou tady vypnuté.
note-bad-setting = Tomu nerozumím, takové nastavení neznám. Všechna ukáže /settings; psát jde třeba /settings tempo 24 h.
note-bad-value = Tomu nerozumím. { $option ->
    [quiet] Napiš celé hodiny, třeba
    [zone] Napiš název pásma, třeba
   *[other] Na výběr je
}: { $values }
note-bad-table = Takový stůl neznám. /new otevře ligový, /new trénink hru mimo ligu. Pravidla a tempo mění /settings.
note-unchanged = Tak už to nastavené je. { $setting }
pick-member = { $offered ->
    [0] Zatím tu nikdo nehraje.
   *[other] Koho myslíš?
}
note-no-such-member = Takového hráče tu neznám. { pick-member }
note-no-usernames = Uživatelská jména si neukládám, takže podle nich nikoho nepoznám. { pick-member }
note-which-member = Tak se tu jmenuje víc hráčů. { pick-member }
note-own-stats-only = Tady ukazuji jen tvoje výsledky: /stats. Na ostatní se zeptej ve skupině.
note-too-late = Některé příkazy ke mně dorazily po víc než { $minutes } minutách, tak je neprovádím. Pokud pořád platí, pošlete je znovu.
note-just-sent = Tohle už v chatu je, najdeš to mezi zprávami z posledních minut.

## Toasts

note-joined = Sedíš u stolu.
note-nudged = 👉 Šťouchnuto.
note-still-here = Tvoje místo platí.
note-joined-next = Hraješ od příštího kola.
note-waiting = Stůl je plný, ve frontě jsi { $place }. Po každém kole se místa střídají.
note-left = Odcházíš od stolu.
note-drew = Bereš: { $cards }
note-moved = { $move ->
    [play] Zahráno: { $card }.
   *[pass] Hraje další.
}
note-your-cards = Tvoje karty: { $cards }
note-welcome-back = Vítej zpátky, hraješ zase ty.
note-hint = 💡 { $move ->
    [draw] Vezmi si z talónu.
    [pass] Tentokrát nic nehraj.
   *[play] Zkus { $card }.
} { $reason ->
    [wins] Tím končíš!
    [nothing-fits] Žádná karta se nehodí.
    [keeps-ober] Svrška si šetři, končit se smí jen jím.
    [holds-back] Co se hodí, poslouží líp později.
    [answers] Přebiješ a trest tě mine.
    [threatens] Další hráč pak bere nebo stojí, pokud nepřebije.
    [wishes-own] Měníš na to, co máš v ruce.
    [only-card] Nic jiného se nehodí.
    [follows] V téhle barvě máš i další kartu.
   *[best-odds] Podle odehraných karet to vychází nejlíp.
}
note-saved = Uloženo.
note-forgotten = Hotovo. Tvoje jméno ani Telegram ID už neznám.
mine-notices-auto = Ve hře naživo tě upozorním ve skupině, jinak soukromě.
mine-notices-private = Upozorním tě soukromě, jakmile v chatu se mnou klepneš na Start.
mine-notices-group = Upozorním tě ve skupině.
mine-notices-none = Upozorňovat tě nebudu. Čas ti běží dál.
mine-forced-moves-on = Jediný možný tah udělám za tebe. Ostatní to poznají podle rychlosti.
mine-forced-moves-off = Každý tah je na tobě.
mine-private-hand-on = Od příštího rozdání ti karty pošlu soukromě, jakmile v chatu se mnou klepneš na Start.
mine-private-hand-off = Karty si otevřeš ve skupině tlačítkem Moje karty.
mine-tables-off = Nové stoly ti hlásit nebudu.
mine-tables-on = Až se tu otevře stůl, napíšu ti, nejvýš jednou za 4 hodiny. Stačí v chatu se mnou klepnout na Start.

## Questions

note-ask-resign = { $name }, odejít uprostřed kola znamená vzdát a skončit na posledním místě. Opravdu?
note-ask-stop = Opravdu ukončit hru? Rozehrané kolo se započítá, jen pokud v něm už padlo LESNÍ. Liga zůstane.
note-more = { $name }, jednou denně můžeš šťouchnout do hráče na tahu. Když odjíždíš, jednou za kolo ti zastavím čas, nejvýš na týden.
note-ask-unseat = Uvolnit místo: { $player }? Přisednout si může kdykoli znovu.
note-ask-remove = Vyřadit ze hry: { $player }? Skončí na posledním místě.
note-ask-propose-stop = { $name }, ligové kolo jde ukončit jen se souhlasem ostatních hráčů. Navrhnout to? Vzdát můžeš kdykoli přes /leave.
note-ask-join-or-open = { $name }, u otevřeného stolu je ještě místo.
note-ask-which-table = U kterého stolu?
note-ask-stop-solo = Opravdu ukončit hru s počítačem?
note-ask-solo-anew = Máš rozehranou hru. Zahodit ji a začít novou? Zpátky k ní tě vezme /solo.
note-ask-clear = U stolu se už dlouho nehraje. Uklidit ho a otevřít nový? Rozehrané kolo propadne, liga zůstane.
note-ask-close-season = Uzavřít sezónu a vyhlásit vítěze? Nejde to vrátit.
note-ask-forget = { $name }, mám ze své databáze smazat tvoje jméno a Telegram ID? V už odeslaných zprávách jméno zůstane. V mých zálohách vydrží nejvýš pět týdnů, v kopiích provozovatele i déle. Rozehraná kola vzdáš a tvoje výsledky zůstanou bez jména. Nejde to vrátit.
button-resign = Ano, vzdávám
button-stop = Ano, ukončit
button-free-seat = Ano, uvolnit
button-remove = Ano, vyřadit
button-solo-anew = Ano, novou hru
button-clear = Ano, uklidit
button-close-season = Ano, uzavřít
button-forget = Ano, smazat
button-cancel = Ne

## Announcements

note-tap-for-hand = Karty ti ukážu po klepnutí na tlačítko.
note-cards-to-come = Karty ti sem přijdou, jakmile se rozdá další kolo.
note-in-queue = Stůl je plný, ve frontě jsi { $place }. Karty dostaneš, až se uvolní místo.
note-no-seat = U stolu už nesedíš. Přisednout si můžeš ve skupině.
note-two-live-tables = { note-private-is-faster }
note-private-is-faster = 🐢 Hrajete rychleji, než mi Telegram dovolí překreslovat skupinu. V soukromí karty nečekají.
note-stopped = { $name } ukončuje hru. Nový stůl otevře /new.
note-stopped-solo = Hra je u konce. Novou spustí /solo.
note-stopped-there = { $name } ukončuje hru ve skupině <b>{ $title }</b>.
note-lobby-closed = Nikdo nerozdává, tak stůl zavírám. Nový otevře /new.
note-round-over = 👉 { $called }: kolo je u konce. Dáte další?
note-timed-out = ⏰ { $called }, { $private ->
    [1] ve skupině <b>{ $title }</b> ti vypršel čas
   *[0] vypršel ti čas
}, tak tah proběhl bez tebe. Dokud zase neklepneš, máš na tah míň času.
note-gone-away = { $days ->
    [0] Vítej zpátky, čas ti zase běží.
    [one] 🏖 Čas ti stojí 1 den, nebo do tvého dalšího tahu.
    [few] 🏖 Čas ti stojí { $days } dny, nebo do tvého dalšího tahu.
   *[other] 🏖 Čas ti stojí { $days } dní, nebo do tvého dalšího tahu.
}
note-removed = 💤 { $name } vyřazuje pro nečinnost: { $called }.
note-unseated = { $name } uvolňuje místo u stolu: { $called }. Do ligy se to nepočítá.
note-stopped-by-consent = Hra po dohodě končí. Nový stůl otevře /new.
note-stop-proposed = 🛑 { $name } navrhuje ukončit hru. Hlasuje se u stolu.
note-table-opened = 📣 Ve skupině <b>{ $title }</b> se otevírá stůl.
note-table-changed = ⚙️ { $name } mění nastavení tohoto stolu{ $when ->
    [next] , platí od příštího rozdání
   *[now] {""}
}. { $change }
note-all-left = U stolu nikdo nezůstal, tak ho zavírám. Nový otevře /new.
note-paused = ⏸ { $name } dává pauzu. Pokračovat může kdokoli od stolu.
note-paused-itself = ⏸ Nikdo nehraje, tak dávám pauzu. Pokračovat může kdokoli od stolu.
note-set-aside = Rozehranou hru nedokážu načíst, tak ji odkládám. Liga je v pořádku, nový stůl otevře /new.
note-changed = ⚙️ { $name } mění nastavení{ $when ->
    [new-tables] {" "}pro nové stoly
    [next] , platí od příštího rozdání
   *[now] {""}
}. { $change }
note-voided = ✏️ { $name } ruší { $number }. kolo ligy.
note-restored = ✏️ { $name } vrací { $number }. kolo do ligy.
note-size-set = ✏️ { $name } mění počet karet: { $player } příště dostane { $size ->
    [one] 1 kartu
    [few] { $size } karty
   *[other] { $size } karet
}.
note-match-restarted = ✏️ { $name } začíná partii znovu, všichni mají pět karet.
note-round-stopped = { $number ->
    [0] ✏️ { $name } ukončuje rozehrané kolo, do ligy se nepočítá.
   *[other] ✏️ Hráči po dohodě ukončují rozehrané kolo, do ligy se nepočítá. Návrh: { $name }.
}
note-bad-board = Takovou tabulku neznám. Za /tabulka můžeš napsat večer, partie, sezóna, číslo sezóny nebo celkem, a k tomu výhry nebo rating.
note-no-such-season = Taková sezóna tu není, teď běží { $season }. sezóna.
note-all-time-only = Tady ukazuji jen celkovou tabulku: /tabulka. Na ostatní se zeptej ve skupině.
