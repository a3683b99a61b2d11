## Cards

suit-name = { $suit ->
    [GREEN] leaves
    [RED] hearts
    [BELLS] bells
   *[ACORNS] acorns
}
card = { $sign } { $rank ->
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
wished-suit = { $sign } { suit-name }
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

## Names and times

name-of-computer = 🤖 { $number ->
    [1] Hejkal
    [2] Rusalka
    [3] Vodník
   *[other] Bludička
}
name-of-admin = An admin
name-of-group = Group
name-blank = Player { $number }
name-forgotten = Unknown player { $number }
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
day-and-time = { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
} { $time }

## The lobby

lobby-title = 🍃 <b>Zelený král</b>
lobby-setup = { $rules } · { $pace }
lobby-seat = ▫️ { $name } · { cards-held }
lobby-computer = ▫️ { $name } · { $strong ->
    [1] strong
   *[0] easy
}
lobby-dealer = Dealer: { $name }
lobby-alone = It takes two to five. Who else is in?
lobby-ready = Deal when everyone is here.
button-new = New game
button-join = Join
button-join-next = Join the next round
button-leave = Leave
button-deal = Deal
button-add-easy = + 🤖 Easy
button-add-strong = + 🤖 Strong
button-drop = − { $name }
button-practice = Make it practice
button-for-league = Play for the league

## The table

table-top = On top: <b>{ $card }</b>
table-wish = 🔄 The wish is <b>{ $wish }</b>
table-threat-cards = ⚠️ <b>Take { $owed }</b>, or answer with a seven or a ten
table-threat-king = ⚠️ <b>Take 5</b>, or answer with the red king
table-threat-ace = ⚠️ <b>Stand</b>, or answer with an ace
table-turn = To play: <b>{ $name }</b>
table-turn-until = To play: <b>{ $name }</b> (until { $time })
table-paused = ⏸ Paused. To play: <b>{ $name }</b>
table-over = The round is over.
table-talon = Talon: { cards-held }
table-beers = 🍺 { shots } of beer each so far
table-proposal = 🤝 Proposed: { $name } shuffles ({ $agreed }/{ $total } agree)
table-waiting = Waiting for a seat: { $names }
table-next = Waiting for the next round: { $names }
table-practice = Practice: it does not count for the league.
table-tip = <i>An empty hand is not a win. Only an ober (Sv) as your last card { $ending ->
    [play_on] goes out
   *[score] ends the round
}.</i>
table-tip-any = <i>Any last card goes out.</i>
seat = { $mark } { $name } · { $cards ->
    [0] empty hand
   *[other] { cards-held }
}
seat-stand-in = { seat } · 🤖 stand-in
seat-lesni = 🌲 { $name } · place { $place }, <b>LESNÍ!</b>
seat-out = 🏁 { $name } · place { $place }
seat-resigned = 🏳 { $name } · resigned
move-plays = { $name } plays { $card }
move-wishes = { $name } plays { $card } and names { $wish }
move-draws = { $name } draws { cards-held }
move-takes = { $name } takes { cards-held }
move-bounced = Sent back! { $name } takes { cards-held }
move-stands = { $name } stands
move-passes = { $name } has nothing to draw and passes
move-recycles = The pile becomes the new talon
move-goes-out = { $name } goes out
move-resigns = { $name } resigns
move-shuffles = Agreed: { $name } shuffles
talk-green-king = 💬 { $name }: “Aaah, the green king rides in!” Mwahaha!
talk-curse = 💬 { $name }: “{ $curse ->
    [0] Blast it all!
    [1] Thunder and acorns!
    [2] Confound that king!
   *[3] Oh, toadstools!
}”
reminder = 🔔 { $name }, it's your turn!
reminder-last-call = ⏳ { $name }, it's your turn and time is running out!
reminder-until = You have until { $time }.
button-panel = My cards
button-private = Play in private
button-resume = Resume
button-stand-in = 🤖 Stand in: { $name }
button-kick = Remove: { $name }
button-propose = 🤝 { $name } shuffles
button-accept = Agreed, { $name } shuffles
button-play-on = Play on

## The hand

hand-placeholder = 🃏 Picking up the cards…
hand-group = 👥 <b>{ $title }</b>
hand-waiting = { $cards ->
    [0] Your hand is empty, but you are still in.
   *[other] You hold { cards-held }.
} Wait for your turn.
hand-turn = 👉 <b>Your turn.</b> You can play: { $cards }
hand-turn-nothing = 👉 <b>Your turn.</b> No card fits.
hand-turn-empty = 👉 <b>Your turn.</b> Your hand is empty, but you are still in.
hand-drawn = 👉 <b>You drew { $card }.</b> Play it now, or keep it.
hand-choose = 👉 <b>{ $card }:</b> { $rank ->
    [OBER] which suit do you name?
   *[UNTER] which rank do you name?
}
hand-lesni = 🌲 <b>LESNÍ!</b> The others play on for places.
hand-out = You are out of this round.
hand-stand-in = 🤖 The computer is playing for you. Tap any button to take over.
hand-round-over = The round is over. Your next cards will appear here.
button-draw = Draw
button-take = Take { $cards }
button-stand = Stand
button-keep = Keep it
button-pass = Pass
button-back = Back
button-hint = 💡 Hint
lesson-basics = 🎓 Play a card of the same suit or rank as the one on top, or draw.
lesson-seven = 🎓 A seven makes the next player take two cards, a ten one. Each answers the other, and the cards add up.
lesson-ace = 🎓 An ace makes the next player stand. Only another ace answers it.
lesson-green-king = 🎓 The green king makes the next player take five. If the red king answers, whoever played the green one takes them.
lesson-ober = 🎓 An ober (Sv) names a suit and goes on anything but { $ober ->
    [strict] a seven, a ten, an ace or the green king.
   *[wild] a threat.
}{ $finish ->
    [any] {""}
   *[ober] {" "}Save one for the end.
}
lesson-unter = 🎓 An unter (Sp) names a rank: then only that rank, an unter or an ober fits.
lesson-empty-hand = 🎓 Only an ober goes out. With an empty hand you draw, and may play the card at once if it fits.

## The result

result-lesni = 🌲 <b>LESNÍ!</b> <b>{ $name }</b> wins.
result-stand-in = 🤖 <b>{ $name }</b> wins, but by a stand-in, which earns no LESNÍ.
result-no-lesni = The round ends with no LESNÍ.
result-place = { $place }. { $name }
result-place-points = { $place }. { $name } · { $points ->
    [one] 1 point
   *[other] { $points } points
}
result-place-resigned = { $place }. { $name } · resigned
result-dealer = <b>{ $name }</b> deals next and { $cards ->
    [0] starts with an empty hand
   *[other] gets { cards-held }
}.
result-loser = { $name } gets { cards-held } next time.
result-last-round = The next round is the last of the match.
result-match = 🏆 <b>{ $names } { $count ->
    [1] wins
   *[other] share
} the match!</b> A new one starts with five cards each.
result-beers = 🍺 { shots } of beer each for this round.
result-number = <i>League round { $number }</i>
button-next-round = Next round
button-leaderboard = Leaderboard
button-other-opponents = Other opponents
