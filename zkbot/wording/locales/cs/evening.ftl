## The result and the evening

result-winning-card = Vítězná karta: { $card }
evening-score = Dnes večer: { $scores }
recap-title = 🌙 <b>Večer { $date }</b> · { rounds-played }
recap-practice = 🌙 <b>Trénink { $date }</b> · { rounds-played }
recap-winner = Večer { $count ->
    [1] vyhrává
   *[other] vyhrávají
} <b>{ $names }</b>.
note-dealing = Rozdávám…
message-outdated = <i>Tahle zpráva už neplatí.</i>
button-final-hands = Zbylé karty
button-last-round = Minulé kolo
button-open-lobby = ⚙️ Nastavit
note-you-play-next = 🪑 { $called }, příští kolo { $count ->
    [1] hraješ
   *[other] hrajete
}.

## A table that is aside

aside-paused = ⏸ Pauza
aside-playing = Hrají: { $names }
