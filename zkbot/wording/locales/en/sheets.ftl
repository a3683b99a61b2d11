## Writing down a round

sheet-round = 📝 <b>A round to record</b> · by { $name }
sheet-balances = 📒 <b>The old league</b> · by { $name }
sheet-winner = { $place }. { $name } · LESNÍ
sheet-new-guest = { $name } <i>(new guest)</i>
sheet-first =
    Who got the LESNÍ? Tap the players from first to last.
    <i>Add a guest with no Telegram by name: /record Jana, Grandpa</i>
sheet-next = Who is next?
sheet-which = Several players have the name on line { $place }. Who do you mean?
sheet-who = I don't recognise anyone on line { $place }. Who do you mean?
sheet-confirm = Is that right? { $names } or an admin can confirm.
sheet-confirm-admin = Is that right? An admin can confirm.
sheet-guest-or-member = <i>Is a new guest in this group? Then I just don't know them yet: let them tap Yes first.</i>
sheet-yes = Yes
sheet-undo = ↩ Undo
sheet-done = Done
sheet-reopen = Change
sheet-more = More players ›
sheet-me = 🙋 I'm not listed
sheet-discard = Discard
written-number = <i>📝 League round { $number }, with real cards</i>
written-sizes = Cards to deal: { $sizes }
written-rotate = The deal moves on one seat, with five cards each.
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
note-sheet-means-you = Now that I know you, the entry has you instead of a new guest. If that is right, tap Yes again.
note-bad-guest-name = A guest's name needs a letter or a digit, and { $most } characters at most.

## An old league

button-balances = The old league
balances-title = 📒 <b>The old league</b> counts in the all-time table.
balances-help =
    An admin enters it like this, with a line for each player (name, LESNÍ, rounds):
    <code>/correct Jana 12 40</code>
    A new entry replaces the old one, and <code>0 0</code> removes it.
note-bad-correction =
    I don't understand line { $line }.
    The old league (name, LESNÍ, rounds): /correct Jana 12 40
    Renaming a guest: /correct Grandpa = Frank
note-bad-balance = The numbers on line { $line } don't add up. LESNÍ come first, then rounds: at least as many, and { $most } at most.
note-too-many-balances = I take { $most } players at a time. Split them over several messages.
note-balance-set = ✏️ { $name } has entered from the old league: { $player }, { $size }× LESNÍ, { rounds-played }.

## Guests

button-guests = Guests
guests-title = 👤 <b>Guests</b> play in the league without Telegram. Which one?
guests-none = 👤 There are no guests yet. Add one by name when you record a round: /record Jana, Grandpa
guest-menu =
    👤 Guest <b>{ $name }</b>
    An admin can rename them: <code>/correct { $typed } = New name</code>
guest-heirs = 👤 Who takes over the results of the guest <b>{ $name }</b>?
guest-hand-over = 👤 <b>{ $heir }</b> takes over the results of the guest <b>{ $name }</b>, who is then removed. It can't be undone. An admin can confirm.
guest-erase = 👤 Erase the name of the guest <b>{ $name }</b>? Their results stay without it, so that no one else's change. It can't be undone.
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
