## The cup's one message

cup-title = 🏆 <b>Cup</b>
cup-form = { $stages ->
    [one] 1 stage
   *[other] { $stages } stages
}{ $final ->
    [1] {" "}and a final
   *[0] {""}
}
cup-where = { $real ->
    [1] real cards
   *[0] online
}
cup-length = It takes about { $length }{ $tables ->
    [one] {""}
   *[other] , at { $tables } tables
}.
cup-entrants = <b>Players ({ $count }):</b> { $names }
cup-opener = Organiser: { $name }
cup-how-it-goes = Most LESNÍ wins. With several tables, the first four play a final.
cup-how-to-add = The organiser enters guests and others like this: <code>/cup Joe, Lydia, Frank</code>
cup-whom-to-drop = Who is to leave the cup?
cup-who-is = ❔ Who is “{ $typed }”?{ $left ->
    [0] {""}
   *[other] {" "}Questions left: { $left }.
}
cup-no-start = ⚠️ { $names }: your cards will come in private. Tap the green button, then Start.
cup-tables-in-use = ⚠️ The cup is { $missing ->
    [one] a table
   *[other] { $missing } tables
} short. In use: { $tables }.
cup-stage = { $final ->
    [1] final
   *[0] stage { $stage }/{ $stages }
}
cup-heading = 🏆 <b>Cup</b>, { cup-stage }
cup-heading-at = { cup-heading } · { table-named }
cup-table = <b>Table { $table }</b>
cup-sheet = 📝 { $several ->
    [1] { cup-table }
   *[0] <b>Cup</b>
}, { cup-stage }
sheet-dropped-called-off = 🗑 This round of the cup was not finished, and does not count.
cup-waiting = { $real ->
    [1] ⏳ Waiting for a result (the first named deals):
   *[0] ⏳ Still playing:
}
cup-over = ✅ Finished:
cup-no-result = no result
cup-standings = <b>Standings so far</b>
cup-score = { $lesni }× LESNÍ · { $points } pts
cup-withdrawn = withdrawn
cup-next = { $what ->
    [final] The final starts by itself in a moment.
    [podium] The results follow in a moment.
   *[stage] The next stage starts by itself in a moment.
}
cup-by-lot = A tie for the final was drawn by lot.
cup-late = From the next stage: { $names }
cup-watching = 👀 You are watching.
cup-goes-on = The cup goes on by itself once every table has finished.
cup-scores = 🏆 In the cup: { $scores }
cup-scored = { $name } { $lesni }× LESNÍ ({ $points } pts)
app-in-cup = In the cup
app-cup-score = { $lesni }× · { $points } pts
app-cup-standings = Standings so far: { $names }

button-enter-cup = Enter
button-leave-cup = { $started ->
    [0] Back out
   *[other] Withdraw
}
button-start-cup = Begin
button-cup-menu = ⚙️ Set up
button-cup-where = { $real ->
    [1] Real cards
   *[0] Online
}
button-cup-cards = Cards in private
button-cup-add = Add a player
button-cup-drop = Remove a player
button-cup-new-guest = A new guest
button-cup-nobody = Leave out
button-cup-standings = Full standings
button-cup-podium = Podium
button-cups = 🏆 Cups
button-ask-end-cup = { $started ->
    [0] Cancel the cup
   *[other] End the cup
}
button-watch-table = 👀 { table-name }
button-end-cup = Yes, end it
button-start-without = Yes, begin
button-withdraw = Yes, I withdraw
button-drop-anyway = Yes, remove

## Its result

cup-numbered = 🏆 <b>Cup { $cup }</b>
cup-podium-title = Cup { $cup }
cup-won = 🏆 { $count ->
    [0] <b>Cup { $cup }</b> has no winner.
    [one] <b>{ $names }</b> wins cup { $cup }!
   *[other] <b>{ $names }</b> share cup { $cup }!
}
cup-corrected = ✏️ After a correction:
cup-cut-short = ended early
cup-by-final = <b>Final</b>
cup-place-in-final = No. { $place } in the final
cup-how-ranked = Ranked by LESNÍ, then by place points: 12 for first place, 0 for last. Neither counts the final.
cups-title = 🏆 <b>Cups</b>
cup-archived = <b>Cup { $cup }</b> · { $date } · { $names }
stats-cups = 🏆 Cups won: { $cups }
export-cups = The cups for Excel: the final standings of each.
csv-cups-header = Cup;Date;Rank;Player;LESNÍ;Points;Final;Withdrew

## Notes

note-no-cup = No cup is open. /cup opens one.
note-cup-organiser-only = Only the cup's organiser or an admin can do that.
note-cup-entered = { $late ->
    [1] You are in the cup, from the next stage.
   *[0] You are in the cup.
}
note-cup-already-in = You are in the cup already.
note-cup-not-in = You are not in the cup.
note-cup-left = You have left the cup.
note-cup-withdrawn = Whoever withdraws is drawn no more.
note-cup-too-late = The last stage has been drawn. Next time!
note-cup-full = { $real ->
    [1] A cup holds at most { $most } players.
   *[0] At most { $most } can play online. A cup with real cards holds more.
}
note-cup-started = The cup has begun.
note-cup-too-few = A cup needs at least two players.
note-cup-no-start = Cards will come in private. The players must first tap Cards in private, then Start.
note-cup-table-in-use = The table { table-name } is in use, and the cup needs it. Finish there, and close it with /stop.{ $missing ->
    [one] {""}
   *[other] {" "}{ $missing } tables must be freed.
}
note-cup-player-busy = An entrant is still playing at the table { table-name }. The cup can begin once they finish.
note-cup-has-guests = Guests can play only with real cards. Remove them first.
note-cup-names-offline = Online, everyone enters with the button. Names after /cup are for a cup with real cards: choose that under ⚙️ Set up.
note-cup-unsure = First say who is who.
note-cup-table = This table belongs to the cup, which seats and deals by itself. To enter it or end it, use /cup.
note-cup-has-all-tables = The cup has all three tables now. To enter it, use /cup.
note-cup-finish-first = Finish at your own table first.
note-cup-cards-to-come = 🏆 You are in the cup. Your cards will come here.
note-cup-cancelled = { $name } cancels the cup.
note-cup-over = 🏆 The cup in { $title } is over. { $called } { $count ->
    [one] wins
   *[other] win
}. You are number { $rank } of { $players }.
note-ask-withdraw = { $name }, withdraw from the cup? You resign any round of yours and are drawn no more. You keep what you have earned.
note-ask-cup-drop = Remove { $player } from the cup? They resign any round of theirs, and keep what they have earned.
note-ask-start-without = Yet to press Start: { $called }. Begin without them? Whoever presses it later plays from the next stage.
note-ask-end-cup = { $played ->
    [1] End the cup? The standings so far become its result, and unfinished rounds do not count.
   *[0] End the cup? No round of it has finished, so nothing will remain.
}
note-ask-cup-podium = That changes the podium of cup { $cup }. Go ahead?
