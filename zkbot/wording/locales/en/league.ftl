## The leaderboard

rounds-played = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
board-all-time = 🏆 <b>All time</b>
board-with-old = { rounds-played } and the old league
board-only-old = only the old league so far
board-match = 🏆 <b>This match</b>
board-season = 🏆 <b>Season { $season }</b>
board-evening = 🏆 <b>The evening of { $date }</b>
board-no-evening = 🏆 <b>This evening</b>
board-row = { $rank } <b>{ $name }</b> · <b>{ $lesni }× LESNÍ</b> · { rounds-played }
board-lesni = { $score }× LESNÍ
board-rate = { $score }% won
board-guest = <i>guest</i>
board-gone = <i>has left</i>
board-empty = No finished rounds yet.
leagues-group = 👥 <b>{ $title }</b>
leagues-none = Leagues belong to groups, and you don't play in one yet. Add me to a group and say /new there.
leagues-choose = 🏆 Which group's leaderboard?
board-dealer = Next to deal: <b>{ $name }</b>
board-cards = <i>🃏 = the cards that a player is dealt next</i>
board-by-rate = <i>By the share of rounds won. A rank takes { $rounds } rounds.</i>
board-by-rating = <i>By rating, which starts at 1000 and weighs every place and opponent. A rank takes { $rounds } rounds.</i>
button-evening = Evening
button-by-lesni = LESNÍ
button-by-rate = % won
button-by-rating = Rating
button-other-orders = Other orders
button-podium = 🏆 Podium
button-match = Match
button-season = Season
button-all-time = All time
button-chart = 📈 Chart
chart-title = The LESNÍ race, season { $season }
chart-all-time = The LESNÍ race, all time
chart-match = The LESNÍ race, this match
chart-evening = The LESNÍ race, { $date }
chart-rounds = round

## Statistics

stats-title = 📊 <b>{ $name }</b>
stats-rounds =
    Rounds: { $rounds }
    LESNÍ: <b>{ $lesni }</b> ({ $rate }%)
stats-lesni = LESNÍ: <b>{ $lesni }</b>, with { $old } from an old league whose rounds are unknown{ $rounds ->
    [0] {""}
   *[other] , and { rounds-played } since
}
stats-only-old = <i>Only the old league so far, of which I know no more.</i>
stats-provisional = { $rating } (provisional)
stats =
    Last place: { $last }×
    Matches won: { $matches }
    Rating: { $rating }
    LESNÍ in a row: { $streak } now, { $best_streak } at best
    Green king: played { $kings }×, bounced { $bounced }×
    Sent back with the red king: { $bounces }×
    Largest penalty taken: { $penalty }
stats-beers = 🍺 { shots } of beer in all
stats-duels = Head to head (ahead : behind):

## Seasons

season-current = 📅 <b>Season { $season }</b> since { $started } · { rounds-played }
season-leads = Leading: { $names } ({ $lesni }× LESNÍ)
season-ends = The next begins on { $date }.
season-archived = Season { $season } ({ $dates }): 🏆 { $names }
season-undecided = Season { $season } ({ $dates }): waiting for its last rounds
season-over = 📅 <b>Season { $season } is over</b> · { rounds-played }
season-champion = { $count ->
    [0] With no LESNÍ there is no champion.
    [1] 🏆 The champion is <b>{ $names }</b>, with { $lesni }× LESNÍ!
   *[other] 🏆 The champions are <b>{ $names }</b>, with { $lesni }× LESNÍ each!
}
season-round-running = A running round still belongs to it. I'll name the champion afterwards.
season-sheet-waiting = An unconfirmed entry still belongs to it. I'll name the champion afterwards.
season-changed = 📅 <b>A correction has changed who won season { $season }</b> · { rounds-played }
season-manual = manually
season-month = monthly
season-quarter = quarterly
season-year = yearly
button-seasons = Seasons
button-season-number = Season { $season }
button-end-season = Close the season

## Corrections

trail-title = ✏️ <b>League corrections.</b> A recorded round's players can put it right, and the rest takes an admin.
trail-empty = None so far.
trail-entry = { $date } { $what }
rounds-title = ✏️ <b>Finished rounds.</b> A voided round counts for neither standings nor deal sizes.
rounds-entry = Round { $number } ({ $date }): { $places }
rounds-voided = <s>{ rounds-entry }</s>
rounds-real = <i>📝 with real cards</i>
note-ask-void = { $voided ->
    [1] Voiding
   *[other] Restoring
} round { $number } changes who won season { $season }, which is closed. Are you sure?
button-void-anyway = Yes, change it
note-takes-a-while = This league is long, so that will take a moment. I'll announce the result in the group.
sizes-title = ✏️ Whose deal size do you want to set?
sizes-choose = ✏️ How many cards does { $name } get?
note-ask-restart = ✏️ Restart the match? Everyone gets five cards, and the match's LESNÍ count starts again. The season and all-time tables stay.
button-corrections = Corrections
button-rounds = Void or restore a round
button-rounds-to-put-right = Put a round right
button-put-round-right = Put round { $number } right
button-sizes = Set a deal size
button-restart = Restart the match
button-restart-now = Yes, restart
button-void = Void round { $number }
button-restore = Restore round { $number }

## Exports

csv-header = Rank;Player;LESNÍ;Rounds;Won (%);Last;Matches;Rating;Cards
export-standings = The all-time standings, for Excel.
export-rounds = Records of { rounds-played }, for <code>zkbot replay</code>.
csv-results-header = Round;Date;Season;Place;Player;LESNÍ;Cards dealt;Real cards;Voided
export-results = Results of { rounds-played }, for Excel: a row for each player in each round.

## Endings

match-won = 🏆 <b>{ $names } { $count ->
    [1] wins
   *[other] share
} the match!</b>
match-by-most = { $lesni }× LESNÍ is more than anyone else has.
match-by-shared = They have { $lesni }× LESNÍ each, and equally many cards.
match-by-cards = In a tie ({ $lesni }× LESNÍ), the larger deal decides.
match-emptied = It ends because { $names } { $count ->
    [1] has
   *[other] have
} run out of cards.
match-next = A new one starts with five each.
final-title = 🏁 <b>The match that ended with round { $number }</b> · { rounds-played }
final-gone = After a correction, round { $number } no longer ends a match.
button-final = Final table
button-earlier-match = ‹ Previous match
button-this-match = This match
podium-title = The winners of season { $season }
award-kings = Most green kings
award-bounces = Most bounces with the red king
award-penalty = Highest penalty
award-best-streak = Most LESNÍ in a row
award-last = Most shuffling
