### Sharing a table, and a group, with others.

## Pauses

note-already-paused = The game is paused already. /resume or the next move ends that.
note-no-more-pauses = Each player may pause { $most } times a round. Ask another player to do it.

## One live round at a time

note-one-live-round = Not now: someone in this round is playing live at another table. Try again when they finish there.
note-too-few-free = It takes two, and someone from here is still playing live at another table. Deal when they finish there.
note-after-your-round = Your place is kept. You get cards here once your round at the other table is over.
lobby-elsewhere = playing at another table
table-elsewhere = Playing at another table: { $names }

## Choosing a table

table-brief = { table-named } · { $pace } · { $names }
note-ask-another-table = { $name }, a game is on already. Open another table all the same?
note-ask-whose-pace = New pace: <b>{ $pace }</b>. At which table?
note-same-pace = That is the pace there already.
note-lobby-elsewhere = That table has closed, but another is open: { $lobby }. Take a seat with /join.
note-table-gone = That table has closed. /join seats you at one that is in play.
note-ask-close-lobby = Close the table? No round is being played at it, and the league stays.
button-pick-pace = { $subject ->
    [0] New tables only
   *[other] { table-name }
}

## How long a round takes

round-length = { $unit ->
    [minutes] { $count } min
    [hours] { $count } h
   *[days] { $count ->
        [one] 1 day
       *[other] { $count } days
    }
}
lobby-length = ⏱ A round for { $players } takes about { $length }{ $slow ->
    [1] , at a move every 2 h or so
   *[0] {""}
}.
blesk-offer = ⚡ Blesk (three cards each, out by any card) takes about { $length }.
button-blesk = ⚡ Play Blesk

## Newcomers

table-pick-up = Tap <b>My cards</b> to see your hand.
hand-signs = <i>Sp is an unter, which calls a rank. Sv is an ober, which calls a suit.</i>
hand-moved = <i>Your cards are now here in the group. Play in private takes them back.</i>
note-hand-moved = Your cards are now in <b>{ $title }</b>. Its button Play in private brings them back here.
