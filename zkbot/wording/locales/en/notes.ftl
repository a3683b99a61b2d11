## Refused moves

foul-over = The round is over.
foul-not-in = You are out of this round.
foul-not-held = You don't hold that card.
foul-suit-or-rank = On { $cards } you can play only the same suit, the same rank or an ober.
foul-wished-suit = Called: { $wish }. You can play only that suit or an ober.
foul-wished-rank = Called: { $wish }. You can play only that rank, an unter or an ober.
foul-strict-ober = Here no ober goes on a seven, a ten, an ace or the green king.
foul-seven-or-ten = On a seven or a ten you can play only a seven or a ten.
foul-red-king = On the green king you can play only the red king.
foul-ace = On an ace you can play only an ace. Otherwise you miss a turn.
foul-already-drawn = Play the card you drew, or keep it.
foul-nothing-to-draw = There is nothing to draw. If a card fits, you must play it.
foul-cannot-pass = You must play or draw.
foul-no-agreement = You can agree only once someone is out.
note-new-threat = { $owed ->
    [0] No drawing now: answer the ace, or tap Miss turn.
   *[other] No drawing now: answer, or tap Take { $owed }.
}
note-not-your-turn = It's not your turn.
note-double-tap = A double tap counts as one.
note-table-behind = That button was for an earlier turn. { $cards } is on top now, and the table is catching up.

## Other refusals

note-stale = That button is out of date.
note-try-again = That didn't work, and nothing has changed. Please try again.
note-anonymous = I can't seat an anonymous sender. Use the button, which tells me who you are.
note-group-only = That works in a group. Here you can play the computer: /solo
note-private-only = That works in a private chat with me. Here, /new lets you seat a computer.
note-admins-only = Only a group admin may do that.{ $unlisted ->
    [1] {" "}{ anonymous-admins }
   *[0] {""}
}
note-opener-or-admin = Only an admin or whoever opened the table may do that.{ $unlisted ->
    [1] {" "}{ anonymous-admins }
   *[0] {""}
}
anonymous-admins = I may not recognise an anonymous admin until I am an admin too.
note-not-yours = That question is for someone else.
note-no-game = No game is on. /new opens a table.
note-no-solo = You have no game here; /solo starts one. To leave a group's table, say /leave in that group.
note-no-match = The match has only just begun.
note-no-round = The cards are not dealt yet.
note-other-topic = The game is in another topic of this group.
note-round-running = A round is being played. /table shows it.
note-not-seated = You are not at this table. Join first.
note-join-first = You are not playing in this round. Tap Join to play the next.
note-not-playing = You are not playing in this round.
note-already-open = A table is already open. An admin or its opener can make it practice with the button.
note-already-seated = You are already at the table.
note-table-full = The table is full.
note-too-few = It takes at least two to play.
note-no-results = No finished rounds yet.
note-no-nudge = No nudging now: it is the turn of you, a computer, or someone who is away or wants no reminders, or it is a pause or quiet hours.
note-no-arguments = /{ $command } takes nothing after it, and acts only for whoever sends it. Nothing has changed.
note-nudged-today = A player can be nudged once a day, and that has been done.
note-bad-away = You can be away for 1 to 7 days, as in /away 3.
note-away-once = You can be away only once a round.
note-slow-games-only = That is for slow games. In a live one there is /pause.
note-only-admin-removes = After one or two missed turns only an admin may remove a player; after three, anyone in the round.
note-not-in-mid-round = In the middle of a league round, only an admin may change the pace.
note-too-many-tables = This group has three tables already, which is the most. /join seats you at one.
note-no-stats = A player has statistics once they have finished a league round.
note-gone-home = It has been a while. Whoever is still here confirms it in the group, with Join.
note-hand-is-open = Your cards are already open. If you can't see them, try again in half a minute.
note-no-pictures = Pictures are off here.
note-bad-setting = I don't know a setting of that name. /settings shows them all, or type something like /settings pace 24 h.
note-bad-value = I don't understand that. { $option ->
    [quiet] Type whole hours, such as
    [zone] Type the name of a zone, such as
   *[other] The choices are
}: { $values }
note-bad-table = I don't know that kind of table. /new opens one for the league, and /new practice one outside it. Rules and pace are under /settings.
note-unchanged = That is set already. { $setting }
pick-member = { $offered ->
    [0] Nobody has played here yet.
   *[other] Who do you mean?
}
note-no-such-member = I know no such player here. { pick-member }
note-no-usernames = I don't store usernames, so I can't tell who that is. { pick-member }
note-which-member = That name fits more than one player. { pick-member }
note-own-stats-only = Here I show only your own results: /stats. Ask about others in your group.
note-too-late = Some commands took over { $minutes } minutes to reach me, so I haven't carried them out. Send them again if you still want them.
note-just-sent = That is in the chat already, among the last few minutes' messages.

## Toasts

note-joined = You are at the table.
note-nudged = 👉 Nudged.
note-still-here = Your place stands.
note-joined-next = You play from the next round.
note-waiting = The table is full, and you are number { $place } in the queue. Seats pass on after each round.
note-left = You have left the table.
note-drew = You take: { $cards }
note-moved = { $move ->
    [play] Played: { $card }.
   *[pass] On to the next player.
}
note-your-cards = Your cards: { $cards }
note-welcome-back = Welcome back. The seat is yours again.
note-hint = 💡 { $move ->
    [draw] Take from the draw pile.
    [pass] Play nothing this time.
   *[play] Try { $card }.
} { $reason ->
    [wins] It takes you out!
    [nothing-fits] No card fits.
    [keeps-ober] Save your ober: only an ober goes out.
    [holds-back] What fits will serve you better later.
    [answers] It answers the threat, and spares you.
    [threatens] The next player must answer it or give in.
    [wishes-own] You call what you hold.
    [only-card] Nothing else fits.
    [follows] You hold more of that suit.
   *[best-odds] Going by the cards played, it has the best odds.
}
note-saved = Saved.
note-forgotten = Done. I no longer know your name or your Telegram id.
mine-notices-auto = I'll remind you in the group in a live game, otherwise in private.
mine-notices-private = I'll remind you in private, once you have pressed Start there.
mine-notices-group = I'll remind you in the group.
mine-notices-none = I won't remind you. Your clock still runs.
mine-forced-moves-on = I'll make your only legal move for you. The others can tell by the speed.
mine-forced-moves-off = Every move is yours to make.
mine-private-hand-on = From the next deal I'll send your cards in private, once you have pressed Start there.
mine-private-hand-off = You open your cards in the group, with My cards.
mine-tables-off = I won't tell you of new tables.
mine-tables-on = I'll tell you when a table opens here, once in 4 hours at most, if you have pressed Start in our chat.

## Questions

note-ask-resign = { $name }, leaving in mid-round is resigning, and takes last place. Are you sure?
note-ask-stop = End the game? A running round counts only if someone has already shouted LESNÍ. The league stays.
note-more = { $name }, once a day you can nudge whoever is on turn. If you are going away, I'll stop your clock for up to a week, once a round.
note-ask-unseat = Free the seat of { $player }? They can join again at any time.
note-ask-remove = Remove { $player } from the round? That is last place.
note-ask-propose-stop = { $name }, a league round ends early only if the other players consent. Propose it? You can always resign, with /leave.
note-ask-join-or-open = { $name }, an open table still has a seat.
note-ask-which-table = At which table?
note-ask-stop-solo = End your game against the computer?
note-ask-solo-anew = You have a game running. Drop it and start a new one? /solo takes you back to it.
note-ask-clear = Nobody has played at this table for a long time. Clear it and open a new one? Its round is lost; the league stays.
note-ask-close-season = Close the season and name the champion? This can't be undone.
note-ask-forget = { $name }, shall I delete your name and Telegram id from my database? Messages already sent keep the name. My backups keep it for up to five weeks, and my host's own copies may for longer. You resign any running rounds, and your results stay without a name. This can't be undone.
button-resign = Yes, I resign
button-stop = Yes, end it
button-free-seat = Yes, free it
button-remove = Yes, remove
button-solo-anew = Yes, a new game
button-clear = Yes, clear it
button-close-season = Yes, close it
button-forget = Yes, delete
button-cancel = No

## Announcements

note-tap-for-hand = Tap the button to see your cards.
note-cards-to-come = Your cards will come here when the next round is dealt.
note-in-queue = The table is full, and you are number { $place } in the queue. Cards come with a seat.
note-no-seat = You are no longer at the table. You can join again in the group.
note-two-live-tables = { note-private-is-faster }
note-private-is-faster = 🐢 You play faster than Telegram lets me redraw a group. In private, your cards don't wait.
note-stopped = { $name } has ended the game. /new opens a new table.
note-stopped-solo = The game is over. /solo starts another.
note-stopped-there = { $name } has ended the game in <b>{ $title }</b>.
note-lobby-closed = Nobody dealt, so I have closed the table. /new opens another.
note-round-over = 👉 { $called }: the round is over. Another?
note-timed-out = ⏰ { $called }, your time ran out{ $private ->
    [1] {" "}in <b>{ $title }</b>
   *[0] {""}
}, so your move was made for you. Your turns are shorter until you tap again.
note-gone-away = { $days ->
    [0] Welcome back. Your clock runs again.
    [one] 🏖 Your clock stands for a day, or until you move.
   *[other] 🏖 Your clock stands for { $days } days, or until you move.
}
note-removed = 💤 { $name } has removed { $called } for not playing.
note-unseated = { $name } has freed the seat of { $called }, with no penalty.
note-stopped-by-consent = The game is ended by consent. /new opens a new table.
note-stop-proposed = 🛑 { $name } has proposed ending the game. Vote with the buttons under the table.
note-table-opened = 📣 A table has opened in <b>{ $title }</b>.
note-table-changed = ⚙️ { $name } has changed this table's settings{ $when ->
    [next] , from the next deal
   *[now] {""}
}. { $change }
note-all-left = Everyone has left, so I have closed the table. /new opens another.
note-paused = ⏸ { $name } has paused the game. Anyone at the table can resume.
note-paused-itself = ⏸ Nobody is playing, so I have paused the game. Anyone at the table can resume.
note-set-aside = I can't read the game that was on, so I have set it aside. The league is safe, and /new opens a new table.
note-changed = ⚙️ { $name } has changed the settings{ $when ->
    [new-tables] {" "}for new tables
    [next] , from the next deal
   *[now] {""}
}. { $change }
note-voided = ✏️ { $name } has voided league round { $number }.
note-restored = ✏️ { $name } has restored league round { $number }.
note-size-set = ✏️ { $name } has set the deal size of { $player } to { $size }.
note-match-restarted = ✏️ { $name } has restarted the match, with five cards each.
note-round-stopped = { $number ->
    [0] ✏️ { $name } has stopped a round, which does not count.
   *[other] ✏️ The players have agreed to stop a round, which does not count. Proposed by { $name }.
}
note-bad-board = I know no such table. After /leaderboard you can put evening, match, season, a season's number or all, and then rate or rating.
note-no-such-season = There is no such season. This is season { $season }.
note-all-time-only = Here I show only the all-time table: /leaderboard. Ask for the others in your group.
