## The result and the evening

result-winning-card = Winning card: { $card }
evening-score = Tonight: { $scores }
recap-title = 🌙 <b>The evening of { $date }</b> · { rounds-played }
recap-practice = 🌙 <b>Practice on { $date }</b> · { rounds-played }
recap-winner = <b>{ $names }</b> { $count ->
    [1] wins
   *[other] win
} the evening.
note-dealing = Dealing…
message-outdated = <i>This message is out of date.</i>
button-final-hands = Final hands
button-last-round = Last round
button-open-lobby = ⚙️ Set up
note-you-play-next = 🪑 { $called }, you play the next round.

## A table that is aside

aside-paused = ⏸ Paused
aside-playing = Playing: { $names }
