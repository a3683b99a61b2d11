## Writing down a round

sheet-balances = 📒 <b>The old league</b>
sheet-rounds = 📝 <b>{ $count ->
    [1] A round
   *[other] { $count } rounds
} to record</b>
sheet-correction = ✏️ <b>Putting round { $number } right</b>
sheet-rename = 👤 <b>Renaming a guest</b>
sheet-day = the evening of { $date }
sheet-author = by { $name }
sheet-reminder = ⏰ <b>This entry is still waiting.</b>{ $lapses ->
    [1] {" "}Unless someone confirms it, it lapses in two days.
   *[other] {""}
}
sheet-before = Before: { $places }
sheet-after = After:
sheet-still-voided = <i>The round is voided, and this does not restore it.</i>
sheet-new-name = { $name } → <b>{ $new }</b>
sheet-winner = { $place }. { $name } · LESNÍ
sheet-new-guest = { $name } <i>(new guest)</i>
sheet-first = Who got the LESNÍ? Tap the players from first to last.
sheet-guests-are-typed = <i>Add a guest with no Telegram by name: /record Jana, Grandpa</i>
sheet-next = Who is next?
sheet-who = I don't recognise anyone at the first ❓ Who do you mean?
sheet-near = Who is “{ $typed }”? I'll remember the answer.
sheet-namesakes = Several players are called “{ $typed }”. Who is at the first ❓
sheet-repeats = ⚠️ The same order has just been recorded, or is waiting to be. Is this another round?
sheet-confirm-dethroning = Is that right? It changes who won season { $season }, which is closed, so it takes an admin.
sheet-guest = A new guest
sheet-same = It is { $name }
sheet-anyone = Someone else
sheet-another = It's another round
sheet-dropped-discarded = 🗑 { $name } has discarded this entry, so it does not count.
sheet-dropped-lapsed = ⌛ Nobody confirmed this entry, so it has lapsed. To record a round later, put its date after /record, and then the names.
sheet-dropped-replaced = 🗑 A new entry has replaced this unfinished one.
sheet-dropped-switched-off = 🗑 Recording has been turned off, so this entry does not count.
sheet-dropped-author-gone = 🗑 I no longer know who wrote this entry, so it does not count.
sheet-dropped-guest-gone = 🗑 A guest in this entry no longer exists, so it does not count.
sheet-confirm = Is that right? { $names } or an admin can confirm.
sheet-confirm-admin = Is that right? An admin can confirm.
sheet-yes = Yes
sheet-undo = ↩ Undo
sheet-done = Done
sheet-reopen = Change
sheet-more = More players ›
sheet-me = 🙋 I'm not listed
sheet-discard = Discard
written-number = <i>📝 League round { $number }, with real cards</i>
written-sizes = Cards to deal: { $sizes }
written-line = Round { $number }: <b>{ $first }</b>, { $others }
written-line-voided = <s>{ written-line }</s>
written-several = <i>📝 Recorded in the league, with real cards</i>
written-beers = 🍺 A shot of beer for each round, { shots } in all.
button-put-right = ✏️ Put right
written-no-match = { $dealer ->
    [loser] Whoever came last deals
   *[rotate] The deal moves on one seat
}, with { $hand ->
    [three] three
   *[full] five
} cards each.
button-next-sheet = 📝 Record the next
option-record = Recording rounds with real cards: <b>{ $value ->
    [on] on
   *[off] off
}</b>
button-record-on = Turn recording on
button-record-off = Turn recording off

note-sheets-off = Recording rounds is off here. An admin can turn it on under /correct.
note-sheets-pending = { $most } entries are already waiting. Confirm or discard one first.
note-sheet-count = A round has two to five players, and this one has { $count ->
    [0] none
    [one] only one
   *[other] { $count }
}.
note-sheet-commas = Put commas between the names, from first to last: /record Jana, Petr, Eva
note-sheet-repeated = Name number { $number } means someone who is already listed. Each player can be there only once.
note-sheet-gone = This entry has already been confirmed or discarded, or has lapsed.
note-sheet-changed = The entry has just been changed. Check it and confirm again.
note-sheet-author-only = Only whoever began this entry can change it. Begin your own with /record.
note-sheet-others-only = It takes an admin to confirm, or a player in that round who did not write it down.
note-sheet-written = Recorded.
note-sheet-offers-you = You are on the list now.
note-sheet-means-you = Now that I know you, the entry has you instead of a new guest. If that is right, confirm it.
note-sheet-not-you = No new guest has a name like yours. I know you now, though, so the entry's author can pick you under Change.
note-sheet-repeats = The same order has been recorded already. First say that this is another round.
note-sheet-needs-admin = This entry changes a result that has been announced, so it takes an admin.
note-ask-dethrone = This entry changes who won season { $season }, which is closed. Are you sure?
note-ask-add-season = That evening belongs to a season that has had no rounds. It joins the archive as season { $season }, and the later ones move up a number. Are you sure?
button-confirm-anyway = Yes, change it
note-no-such-round = There is no round { $number }. The numbers are under /correct, Put a round right.
note-not-real-cards = Round { $number } was played through the bot, so its places stand. An admin can void it under /correct.
note-already-right = Round { $number } is already recorded just like that.
note-put-right =
    ✏️ { $name } has put round { $number } right.
    Before: { $before }
    Now: { $after }
note-back-dated = 📝 { $name } has confirmed round { $number }, which was recorded for an earlier day.
note-redated = ✏️ { $name } has moved round { $number } to another evening.
note-bad-guest-name = A guest's name needs a letter or a digit, and { $most } characters at most.

## An old league

button-balances = The old league
balances-title = 📒 <b>The old league</b> counts in the all-time table.
balances-help =
    An admin enters it like this, with a line for each player (name, LESNÍ, and rounds if they are known):
    <code>/correct Jana 12 40</code>
    A new entry replaces the old one, and <code>0 0</code> removes it.
balance-without-rounds = { $rank } <b>{ $name }</b> · <b>{ $lesni }× LESNÍ</b> · rounds unknown
note-bad-correction =
    I don't understand line { $line }.
    The old league (name, LESNÍ, rounds): /correct Jana 12 40
    Renaming a guest: /correct Grandpa = Frank
note-bad-balance = The numbers on line { $line } don't add up. LESNÍ come first, then rounds: at least as many, and { $most } at most.
note-too-many-balances = I take { $most } players at a time. Split them over several messages.
note-balance-set = ✏️ { $name } has entered from the old league: { $player }, { $size }× LESNÍ, { rounds-played }.
note-lesni-set = ✏️ { $name } has entered from the old league: { $player }, { $size }× LESNÍ.

## Guests

button-guests = Guests
guests-title = 👤 <b>Guests</b> play in the league without Telegram. Which one?
guests-none = 👤 There are no guests yet. Add one by name when you record a round: /record Jana, Grandpa
guest-menu =
    👤 Guest <b>{ $name }</b>
    An admin can rename them: <code>/correct { $typed } = New name</code>
guest-heirs = 👤 Who takes over the results of the guest <b>{ $name }</b>?
guest-hand-over = 👤 <b>{ $heir }</b> takes over the results of the guest <b>{ $name }</b>, who is then removed. It can't be undone. An admin can confirm.
guest-erase = 👤 Erase the name of the guest <b>{ $name }</b>? Their results stay without it, so that no one else's change. A guest with no rounds goes altogether, old league included. It can't be undone.
button-heirs = Hand over the results
button-erase = Erase the guest
button-claim-guest = 🙋 That's me
button-hand-over = Yes, hand over
note-no-such-guest = { $count ->
    [0] I know no such guest here.
   *[other] Several guests have that name.
} Their names are under /correct, Guests.
note-name-taken = Someone here already has that name. If it is the same person, hand over the results under /correct, Guests.
note-played-together = They played each other in round { $number }, so they can't be the same person.
note-guest-renamed = ✏️ { $name } has renamed a guest, who is now { $player }.
note-guest-erased = ✏️ { $name } has erased a guest's name. The results stay under { $player }.
note-handed-over = ✏️ { $name } has handed a guest's results to { $player }.
note-renamed-from = ✏️ { $name } has renamed the guest { $former }, who is now { $player }.
note-handed-over-from = ✏️ { $name } has handed the results of the guest { $former } to { $player }.
name-of-guest = { $name } (guest)
note-are-you-the-guest = 👤 { $name }, the league already has { $guest }. Is that you? Then the results can be yours.
stats-namesake = <i>The league also has { $guest }. Is that you?</i>
note-ask-forget-but-a-guest =
    { note-ask-forget }
    The league also has the guest { $guest }, who stays. An admin erases a guest under /correct, Guests.
note-ask-forget-in-private =
    { note-ask-forget }
    If a group has you as a guest, its admin erases that name under /correct, Guests.
note-forgotten-but-a-guest = I no longer know your account. A guest with a name like yours stays, until an admin erases it under /correct, Guests.
button-nicknames = Nicknames
nicknames-title = 🏷 <b>The nicknames</b> that I know from entries. An admin's tap forgets a player's.
nicknames-none = 🏷 I know no nicknames yet. I learn them when I ask who an entry means.
