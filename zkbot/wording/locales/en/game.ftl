## Cards

suit-name = { $suit ->
    [GREEN] leaves
    [RED] hearts
    [BELLS] bells
   *[ACORNS] acorns
}
card = { $sign }{ $rank ->
    [SEVEN] seven of { suit-name }
    [EIGHT] eight of { suit-name }
    [NINE] nine of { suit-name }
    [TEN] ten of { suit-name }
    [UNTER] unter of { suit-name }
    [OBER] ober of { suit-name }
    [KING] { $suit ->
        [GREEN] green king
        [RED] red king
       *[other] king of { suit-name }
    }
   *[ACE] ace of { suit-name }
}
card-played = the { card }
wished-suit = { $sign }{ suit-name }
wished-rank = { $rank ->
    [SEVEN] sevens
    [EIGHT] eights
    [NINE] nines
    [TEN] tens
    [UNTER] unters
    [OBER] obers
    [KING] kings
   *[ACE] aces
}
cards-held = { $cards ->
    [one] 1 card
   *[other] { $cards } cards
}
shots = { $shots ->
    [one] 1 shot
   *[other] { $shots } shots
}

## Calls and times

name-of-computer = 🤖 { $number ->
    [1] Hejkal
    [2] Rusalka
    [3] Vodník
   *[other] Bludička
}
name-of-admin = An admin
name-of-group = Group
table-name = { $table ->
    [1] The Oak
    [2] The Linden
   *[3] The Spruce
}
table-named = { $table ->
    [1] 🌳
    [2] 🌿
   *[3] 🎄
} <b>{ table-name }</b>
name-blank = Player { $number }
name-forgotten = Unknown player { $number }
names-and = { $most } and { $last }
date = { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
} { $year }
at-time = at { $time }
day-and-time = on { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
} at { $time }

## The lobby

lobby-title = 🍃 <b>Zelený král</b>
lobby-setup = { $rules } · { $pace }
lobby-level = { $strong ->
    [1] strong
   *[0] easy
}
lobby-dealer = Dealer: { $name }
lobby-alone = It takes two to five. Who else is in?
lobby-ready = Deal when everyone is here.
note-at-no-table = You are not at any table. /join seats you.
asked-about = <code>/{ $command }</code>
button-pick-table = { table-name }
button-another-table = Open another table
button-join-at = Join: { table-name }
button-done = Done
button-unseat = Free a seat
button-set-up = ⚙️ Pace and rules
lobby-unsure = ❔ Who is still here? { $names }: your places are kept; tap Join to confirm.
button-new = New game
button-join = Join
button-leave = Leave
button-deal = Deal
button-add-easy = + 🤖 Easy
button-add-strong = + 🤖 Strong
button-drop = − { $name }
button-practice = Make it practice
button-for-league = Play for the league

## The table

table-top = On top: <b>{ $card }</b>
table-no-effect = { $owed ->
    [0] no turn is missed
   *[other] nothing to take
}
table-top-spent = { table-top } (spent: { table-no-effect })
table-top-turned-up = { table-top } (only turned up: { table-no-effect })
table-wish = 🔄 Called: <b>{ $wish }</b>
table-fits = Fits: { $most } or { $last }{ $ober ->
    [0] , but no Sv
   *[1] {""}
}
table-threat-cards = ⚠️ The player on turn <b>takes { $owed }</b>, or answers with a seven or a ten
table-threat-king = ⚠️ The player on turn <b>takes 5</b>, or answers with the red king
table-threat-ace = ⚠️ The player on turn <b>misses that turn</b>, or answers with an ace
table-turn = To play: <b>{ $name }</b>
table-until = time is up { $time }
table-paused = ⏸ Paused. To play: <b>{ $name }</b>
table-over = The round is over.
table-talon = Draw pile: { cards-held }
table-beers = 🍺 { shots } of beer each so far
and-shuffles = { $dealer ->
    [rotate] {""}
   *[loser] {" "}and shuffles
}
table-proposal = 🤝 Proposed: { $name } comes last{ and-shuffles } ({ $agreed }/{ $total } agree)
table-absent = 💤 Someone is away. The computer can stand in, or you can remove them to last place.
table-may-agree = 🤝 You may agree who comes last{ and-shuffles }.
table-waiting = In the queue: { $names }
table-next = From the next round: { $names }
table-practice = Practice: it does not count for the league.
seat-held = { $cards ->
    [0] empty hand
   *[other] { cards-held }
}
seat-stand-in = 🤖 stand-in
seat-lesni = <b>LESNÍ!</b>
seat-place = place { $place }
seat-resigned = resigned
seat-removed = removed
table-stop-proposed = 🛑 Proposed: end the game ({ $agreed }/{ $total } agree)
seat-away = 🏖 away until { $day }/{ $month }, clock stopped
move-plays = { $name } plays { $card }
move-wishes = { $name } plays { $card } and calls { $wish }
move-draws = { $name } draws { cards-held }
move-takes = { $name } takes { cards-held }
move-bounced = Sent back! { $name } takes { cards-held }
move-stands = { $name } misses a turn
move-passes = { $name } has nothing to draw and passes
move-recycles = The played cards become the new draw pile
move-goes-out = { $name } goes out
move-resigns = { $name } resigns
move-removed = { $name } is removed for not playing
move-shuffles = Agreed: { $name } comes last{ and-shuffles }
talk-green-king = 💬 { $name }: “Aaah, the green king rides in!” Mwahaha!
talk-curse = 💬 { $name }: “{ $curse ->
    [0] Blast it all!
    [1] Thunder and acorns!
    [2] Confound that king!
   *[3] Oh, toadstools!
}”
reminder = 👉 { $name }, it's your turn!
reminder-last-call = ⏳ { $name }, it's your turn and time is running out!
reminder-until = Time is up { $time }.
button-panel = My cards
button-private = Play in private
button-resume = Resume
button-stand-in = 🤖 Stand in: { $name }
button-kick = Remove: { $name }
button-propose = 🤝 { $name } { $dealer ->
    [rotate] comes last
   *[loser] shuffles
}
button-accept = Agreed, { $name } { $dealer ->
    [rotate] comes last
   *[loser] shuffles
}
button-play-on = Play on
button-away = { $days ->
    [0] I'm back
    [1] 🏖 Away for a day
    [7] 🏖 Away for a week
   *[other] 🏖 Away for { $days } days
}
button-nudge = 👉 Nudge
button-more = ⋯ More
button-kick-early = ⏰ { $name }: remove?
button-propose-stop = Yes, propose it
button-consent = Agreed, end it

## The hand

hand-placeholder = 🃏 Getting your cards ready…
hand-group = 👥 <b>{ $title }</b>
hand-held = { $cards ->
    [0] Your hand is empty, but you are still in.
   *[other] You hold { cards-held }.
}
hand-waiting = { hand-held } Wait for your turn.
hand-neutral = { hand-held } The table shows whose turn it is.
hand-tip = <i>Only an ober (Sv) goes out. An empty hand is not a win.</i>
hand-turn = <b>Your turn.</b>
hand-playable = You can play: { $cards }
hand-turn-nothing = { hand-turn } No card fits.
hand-turn-empty = { hand-turn } Your hand is empty, but you are still in.
hand-drawn = <b>You drew { $card }.</b> Play it now, or keep it.
hand-choose = <b>{ $card }:</b> { $rank ->
    [OBER] which suit do you call?
   *[UNTER] which rank do you call?
}
hand-lesni = <b>LESNÍ!</b> The others play on for places.
hand-out = You are out of this round.
hand-stand-in = 🤖 The computer is playing for you.
hand-take-over = Tap any button to take over.
button-draw = Draw
button-take = Take { $cards }
button-stand = Miss turn
button-keep = Keep it
button-pass = Pass
button-back = Back
button-hint = 💡 Hint
lesson-basics = 🎓 Play a card of the same suit or rank as the one on top, or draw.
lesson-seven = 🎓 A seven makes the next player take two cards, a ten one. Each answers the other, and the cards add up.
lesson-ace = 🎓 An ace makes the next player miss a turn. Only another ace answers it.
lesson-green-king = 🎓 The green king makes the next player take five. If the red king answers, whoever played the green one takes them.
lesson-ober = 🎓 An ober (Sv) calls a suit and goes on anything but a seven, a ten, an ace or the green king{ $ober ->
    [strict] {"."}
   *[wild] {" "}that was just played.
}{ $finish ->
    [any] {""}
   *[ober] {" "}Save one for the end.
}
lesson-unter = 🎓 An unter (Sp) calls a rank: then only that rank, an unter or an ober fits.
lesson-empty-hand = 🎓 Only an ober goes out. With an empty hand you draw, and may play the card at once if it fits.

## The result

result-lesni = <b>LESNÍ!</b> <b>{ $name }</b> wins.
result-stand-in = 🤖 <b>{ $name }</b> wins, but by a stand-in, which earns no LESNÍ.
result-no-lesni = The round ends with no LESNÍ.
result-place = { $place }. { $name }
result-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
next-hand = { $cards ->
    [0] starts with an empty hand
   *[other] gets { cards-held }
}
result-dealer = <b>{ $name }</b> deals next and { next-hand }.
result-dealer-by-lot = The next dealer is drawn by lot.
result-loser = { $name } { next-hand } next time.
result-loser-left = { $name } { next-hand } on sitting down again.
result-away = 💤 { $names }: you are away, so I have freed your { $count ->
    [1] seat
   *[other] seats
}. Join again whenever you like.
result-last-round = The next round is the last of the match.
result-next-seated = Playing next: { $names }
result-beers = 🍺 { shots } of beer each for this round.
result-number = <i>League round { $number }</i>
result-voided = <i>League round { $number } is voided and does not count.</i>
button-next-round = Next round
button-leaderboard = Leaderboard
button-other-opponents = Other opponents
