## The result and the evening

result-winning-card = Winning card: { $card }
evening-score = Tonight: { $scores }
recap-title = 🌙 <b>The evening of { $date }</b> · { rounds-played }
recap-practice = 🌙 <b>Practice on { $date }</b> · { rounds-played }
recap-winner = <b>{ $names }</b> { $count ->
    [1] wins
   *[other] win
} the evening.
message-outdated = <i>This message is out of date.</i>
table-private-is-faster = 🐢 You play faster than Telegram lets me redraw a group. In private, your cards don't wait.
button-final-hands = Final hands
button-last-round = Last round
button-open-lobby = ⚙️ Set up
note-you-play-next = 🪑 { $called }, you play the next round.

## A table that is aside

aside-top = On top: <b>{ $card }</b>
aside-playing = Playing: { $names }
