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
app-expired = This window has been open too long. Close it, and tap Live table in the chat again. My cards shows your hand there too.
app-members-only = Only members of the group can see this table.
app-closed = This table has closed. You can open a new one in the chat.
app-stopped = 🛑 { $name } has ended the game. You can open a new table in the chat.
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
app-watching = 👀 You are watching.
app-stands = I miss a turn
app-passes = I pass
app-unsure = ❔ Yet to confirm their seats: { $names }
app-away = 🏖 away
app-lesni = LESNÍ!

## The replay and the standings

app-replay = Replay
app-previous = Previous
app-next = Next
app-keeps = { $name } keeps the card
app-player = Player
app-rounds = Rounds
app-cards-next = Cards next

## At the table

button-pause = ⏸ Pause
button-ask-stop = 🛑 End the game
app-leave = 🚪 Leave the table
app-queue = Join the queue
app-unseat = Free the seat: { $name }
app-ask-resign = Leaving in mid-round means resigning and coming last. Are you sure?
app-ask-propose-stop = A league round ends early only if the other players agree. Propose it?
app-ask-solo-anew = Drop the game in progress and start a new one?
app-unconfirmed = Telegram has not confirmed that you are in the group, and a table's link can be forwarded to anyone. Please join with the button in the group itself.
app-league = League
app-for-league = Rounds count for the league.
app-setup-fixed = An admin{ $anyone ->
    [1] {" "}or whoever opened the table
   *[0] {""}
} can change them between rounds.
app-missed = ⏰ { $turns ->
    [one] You have missed 1 turn.
   *[other] You have missed { $turns } turns.
}
app-harmless = Nobody { $owed ->
    [0] misses a turn
   *[other] takes cards
} now.
app-i-am-back = I'm back
app-aim = 🎯 Get rid of all your cards. { $finish ->
    [any] Any card goes out.
   *[ober] Only an ober (Sv) goes out.
}
app-tonight = LESNÍ tonight
app-timed-out = ⏰ timed out
app-stood-in = 🤖 stand-in

## What others do

app-news-sits = { $name } sits down{ $next ->
    [1] , and plays from the next round
   *[0] {""}
}.
app-news-queues = { $name } joins the queue.
app-news-left = { $me ->
    [1] You no longer have a seat.
   *[0] { $name } leaves the table.
}
app-news-setup = ⚙️ Now: { $setup }
app-paused-by = ⏸ { $name } has paused the game.
app-paused-itself = ⏸ Nobody is playing, so the game is paused.
app-news-resumed = Play goes on.
app-news-stop = 🛑 { $name } proposes to end the game.
app-stopping = 🛑 { $name } proposes to end the game ({ $agreed }/{ $total } agree)
app-news-no-stop = The proposal to end the game has fallen.
app-news-stand-in = 🤖 The computer stands in for { $name }.
app-news-back = { $name } is back.
