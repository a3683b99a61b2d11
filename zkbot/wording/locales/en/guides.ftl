## Greetings and help

welcome-group =
    🍃 <b>The green king rides in!</b>
    A Czech card game for two to five, a cousin of Crazy Eights. Only you see your cards, and I keep your league.

    Česky: /settings
welcome-private = 🍃 <b>Zelený král</b> is a Czech cousin of Crazy Eights. Add me to a group to play with friends, or try it right here.
solo-help = 🤖 <b>Play the computer.</b> I'll explain the rules as we go. Against how many?
button-opponents = { $count ->
    [one] 1 opponent
   *[other] { $count } opponents
}
button-easy = Easy
button-strong = Strong
button-add-to-group = Add to a group
button-rules = Rules
games-title = { $waiting ->
    [0] No game is waiting for you. Your running games:
    [one] 1 game is waiting for you (▶️):
   *[other] { $waiting } games are waiting for you (▶️):
}
games-none = You have no game running. How about /solo?
games-solo = Against the computer
help-group =
    <b>Playing</b>
    /new opens a table (/new practice for no league)
    /join, /leave, /deal
    /hand shows your cards, /table shows the table again
    /pause pauses, /stop ends the game
    In slow games: /nudge whoever is on turn, /away stops your clock

    <b>The league</b>
    /cup: an evening with a winner, online or with real cards
    /record enters a round played with real cards
    /leaderboard, /season, /export, /import
    /stats for you, /stats Jana for someone else
    /correct puts a round or the league right

    /rules, /settings
    /forgetme deletes your name and id
help-private =
    /solo: play the computer, and /stop ends it
    /hand: the games that are waiting for you
    /stats, /leaderboard: your results and leagues
    /rules, /settings
    /forgetme deletes your name and id

    With friends: add me to a group and say /new there.

## The rules

rules-title = 🍃 <b>Zelený král</b> · { $name }
rules-turn =
    <b>A turn</b>
    Play a card of the same suit or rank as the one on top, or draw one. You may always draw, and it ends your turn.
rules-cards =
    <b>Special cards</b>
    • An ober (Sv) calls a suit.
    • An unter (Sp) calls a rank: then only that rank, an unter or an ober fits.
    • A seven means taking 2 cards, a ten 1. Each answers the other, and the cards add up.
    • An ace means missing a turn, unless an ace answers.
    • The green king means taking 5. If the red king answers, whoever played the green one takes them.
rules-end =
    <b>LESNÍ!</b>
    The first player out shouts LESNÍ and wins the round.
rules-empty-ober = An empty hand is not a win: you stay in and draw, and may play that card at once if it fits.
rules-empty-any = Whoever starts with no cards draws, and may play that card at once if it fits.
rules-points = Points: 7 to 10 at face value, unter 2, ober 3, king 4, ace 11. Fewer is better.
rules-shuffle = The pack is shuffled afresh for each round from the system's cryptographic random source: every order is equally likely, and the computer sees no one's cards.
rules-league = <b>The next round</b>
rules-match = A round that someone starts with no cards is the last of the match. Most LESNÍ wins it.
rules-about-to-change = <i>These are the running round's rules. They change from the next deal: /settings</i>
button-crib = 🖼 Cheat sheet
crib-title = Special cards
crib-ober = Ober
crib-ober-text = Calls a suit. { $ober ->
    [strict] Never on a 7, 10, ace or green king.
   *[wild] Never on a 7, 10, ace or green king just played.
}{ $finish ->
    [ober] {" "}Only an ober goes out.
   *[any] {""}
}
crib-unter = Unter
crib-unter-text = Calls a rank. Then only that rank, an unter or an ober fits.
crib-seven = Seven and ten
crib-seven-text = The next player takes 2 or 1. They answer each other and add up.
crib-ace = Ace
crib-ace-text = The next player misses a turn. Only an ace answers.
crib-green = Green king
crib-green-text = The next player takes 5 cards.
crib-red = Red king
crib-red-text = Answers the green king: whoever played that takes the 5 cards.

## The command menus
