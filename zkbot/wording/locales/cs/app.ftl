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
app-expired = Tohle okno je otevřené už moc dlouho. Zavři ho a otevři stůl znovu tlačítkem v chatu.
app-members-only = Tenhle stůl vidí jen členové skupiny.
app-closed = U tohohle stolu se už nehraje. Nový otevřeš v chatu.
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
app-watching = 👀 Jen se díváš. Přisednout si můžeš ve skupině.
app-stands = Stojím
app-passes = Vynechávám
app-unsure = ❔ Místo zatím nepotvrzeno: { $names }
app-away = 🏖 pryč
app-take-over = Hraju zase já
app-lesni = LESNÍ!

## The replay and the standings

app-replay = Záznam kola
app-first = Na začátek
app-previous = Předchozí
app-next = Další
app-last = Na konec
app-keeps = { $name } si kartu nechává
app-player = Hráč
app-rounds = Kola
app-cards-next = Karet příště
app-no-replay = Záznam si členové skupiny můžou projít po skončení kola.
app-no-standings = Tabulku vidí jen členové skupiny.
