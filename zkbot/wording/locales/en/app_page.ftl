### The Mini App's fixed words, which its page carries.

app-too-old = This browser is too old for the live table. Update your system or Telegram, or play in the chat with My cards.
app-not-sent = No connection: that tap was not sent.
app-tap-lost = The connection dropped, and your tap was probably lost.
app-menu = Menu
app-rules = 📖 How to play
app-standings = 🏆 Leaderboard
app-previous-result = 🏁 Last round
app-sound-on = 🔈 Sound is on
app-sound-off = 🔇 Sound is off
app-react = React
app-dealer = dealer
app-dealt = The cards are dealt. To the table!
app-free-chair = Free chair
app-sit-here = Sit here
app-next-up = Playing next
app-to-group = To the group
app-watch-on = Just watch
app-play = Play
app-halt = Pause
app-free = Free
app-add-computer = Seat a computer
