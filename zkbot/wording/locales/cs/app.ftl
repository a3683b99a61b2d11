### The Mini App. Most of what it says comes from the other files.

## In the chat

button-app = ✨ Živý stůl
note-open-app = Tady je živý stůl: skutečné karty a každý tah hned.
note-app-table-closed = U tohohle stolu se už nehraje.

## Connecting

app-title = Zelený král
app-signing-in = Jdu ke stolu…
app-reconnecting = Připojuji se znovu…
app-refused = Nepoznávám, kdo jsi. Otevři stůl tlačítkem v Telegramu.
app-expired = Tohle okno je otevřené už moc dlouho. Zavři ho a klepni v chatu znovu na Živý stůl. Karty ti tam ukáže i tlačítko Moje karty.
app-members-only = Tenhle stůl vidí jen členové skupiny.
app-closed = U tohohle stolu se už nehraje. Nový otevřeš v chatu.
app-stopped = 🛑 { $name } ukončuje hru. Nový stůl otevřeš v chatu.
app-replaced = Stůl máš otevřený v několika dalších oknech.
app-retry = Připojit znovu
app-close = Zavřít

## The table

app-hand = Moje karty
app-players = Hráči
app-moves = Poslední tahy
app-your-turn = Jsi na tahu.
app-time-left = Zbývající čas
app-hours = h
app-held = máš { $cards }
app-watching = 👀 Jen se díváš.
app-stands = Stojím
app-passes = Vynechávám
app-unsure = ❔ Místo zatím nepotvrzeno: { $names }
app-away = 🏖 pryč
app-lesni = LESNÍ!

## The replay and the standings

app-replay = Záznam kola
app-previous = Předchozí
app-next = Další
app-keeps = { $name } si kartu nechává
app-player = Hráč
app-rounds = Kola
app-cards-next = Karet příště

## At the table

button-pause = ⏸ Pauza
button-ask-stop = 🛑 Ukončit hru
app-leave = 🚪 Odejít od stolu
app-queue = Do fronty
app-unseat = Uvolnit místo: { $name }
app-ask-resign = Odejít uprostřed kola znamená vzdát a skončit na posledním místě. Opravdu?
app-ask-propose-stop = Ligové kolo jde ukončit jen se souhlasem ostatních hráčů. Navrhnout to?
app-ask-solo-anew = Zahodit rozehranou hru a začít novou?
app-unconfirmed = Telegram mi nepotvrdil, že jsi ve skupině, a odkaz na stůl jde přeposlat komukoli. Přisedni si prosím tlačítkem přímo ve skupině.
app-league = Liga
app-for-league = Kola se počítají do ligy.
app-setup-fixed = Mezi koly je mění správce{ $anyone ->
    [1] {" "}nebo zakladatel stolu
   *[0] {""}
}.
app-missed = ⏰ { $turns ->
    [one] Propadl ti 1 tah.
    [few] Propadly ti { $turns } tahy.
   *[other] Propadlo ti { $turns } tahů.
}
app-harmless = Teď se { $owed ->
    [0] nestojí
   *[other] nebere
}.
app-i-am-back = Jsem zpět
app-aim = 🎯 Zbav se všech karet. { $finish ->
    [any] Končit se smí kteroukoli.
   *[ober] Končit se smí jen svrškem (Sv).
}
app-tonight = Dnes večer LESNÍ
app-timed-out = ⏰ vypršel čas
app-stood-in = 🤖 záskok

## What others do

app-news-sits = { $name } si přisedá{ $next ->
    [1] , hraje od příštího kola
   *[0] {""}
}.
app-news-queues = { $name } jde do fronty.
app-news-left = { $me ->
    [1] U stolu už nesedíš.
   *[0] { $name } odchází od stolu.
}
app-news-setup = ⚙️ Nově: { $setup }
app-paused-by = ⏸ { $name } dává pauzu.
app-paused-itself = ⏸ Nikdo nehraje, tak je pauza.
app-news-resumed = Hraje se dál.
app-news-stop = 🛑 { $name } navrhuje ukončit hru.
app-stopping = 🛑 { $name } navrhuje ukončit hru (souhlas { $agreed }/{ $total })
app-news-no-stop = Návrh ukončit hru neprošel.
app-news-stand-in = 🤖 { $name } má záskok, hraje počítač.
app-news-back = { $name } je zpět.
