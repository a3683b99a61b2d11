### The Mini App. Most of what it says comes from the other files.

## In the chat

button-app = ✨ Live table
note-open-app = Here is the live table: real cards, and every move at once.
note-app-table-closed = This table has closed.

## Connecting

app-title = Zelený král
app-signing-in = Finding your table…
app-reconnecting = Reconnecting…
app-refused = I can't tell who you are. Open the table with its button in Telegram.
app-expired = This window has been open too long. Close it, and open the table again with its button in the chat.
app-members-only = Only members of the group can see this table.
app-closed = This table has closed. You can open a new one in the chat.
app-replaced = You have the table open in several other windows.
app-retry = Reconnect
app-close = Close

## The table

app-hand = My cards
app-players = Players
app-moves = Last moves
app-your-turn = Your turn.
app-time-left = Time left
app-hours = h
app-held = { $cards } held
app-watching = 👀 You are watching. You can join in the group.
app-stands = I miss a turn
app-passes = I pass
app-unsure = ❔ Yet to confirm their seats: { $names }
app-away = 🏖 away
app-take-over = Take over
app-lesni = LESNÍ!

## The replay and the standings

app-replay = Replay
app-first = To the start
app-previous = Previous
app-next = Next
app-last = To the end
app-keeps = { $name } keeps the card
app-player = Player
app-rounds = Rounds
app-cards-next = Cards next
app-no-replay = The group's members can replay a round once it is over.
app-no-standings = Only the group's members can see the leaderboard.
