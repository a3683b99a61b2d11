## The leaderboard

rounds-played = { $rounds ->
    [one] 1 round
   *[other] { $rounds } rounds
}
board-all-time = 🏆 <b>All time</b> · { rounds-played }
board-match = 🏆 <b>This match</b> · { rounds-played }
board-season = 🏆 <b>Season { $season }</b> · { rounds-played }
board-row = { $rank } <b>{ $name }</b> · <b>{ $lesni }× LESNÍ</b> · ⭐ { $rating }
board-details = {"\u2003"}{ rounds-played } · { $rate }% · { $last }× last
board-empty = No finished rounds yet.
leagues-group = 👥 <b>{ $title }</b>
leagues-none = Leagues belong to groups, and you don't play in one yet. Add me to a group and say /new there.
leagues-choose = 🏆 Which group's leaderboard?
board-dealer = Next to deal: <b>{ $name }</b>
board-legend = <i>⭐ rating · % won · 🃏 cards in the next deal</i>
board-legend-no-match = <i>⭐ rating · % won</i>
board-provisional = <i>? provisional until round { $rounds }</i>
button-match = Match
button-season = Season
button-all-time = All time
button-chart = 📈 Chart
chart-title = The LESNÍ race, season { $season }
chart-rounds = round

## Statistics

stats-title = 📊 <b>{ $name }</b>
stats =
    Rounds: { $rounds }
    LESNÍ: <b>{ $lesni }</b> ({ $rate }%)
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
season-over = 📅 <b>Season { $season } is over</b> · { rounds-played }
season-champion = { $count ->
    [0] With no LESNÍ there is no champion.
    [1] 🏆 The champion is <b>{ $names }</b>, with { $lesni }× LESNÍ!
   *[other] 🏆 The champions are <b>{ $names }</b>, with { $lesni }× LESNÍ each!
}
season-round-running = The running round still belongs to it. I'll confirm the result afterwards.
season-manual = manually
season-month = monthly
season-quarter = quarterly
season-year = yearly
button-seasons = Seasons
button-season-number = Season { $season }
button-end-season = Close the season

## Corrections

trail-title = ✏️ <b>League corrections</b> (admins only)
trail-empty = None so far.
trail-entry = { $date } { $what }
rounds-title = ✏️ <b>Finished rounds.</b> A voided round counts for neither standings nor deal sizes.
rounds-entry = Round { $number }, { $date }: first { $first }, last { $last }
rounds-voided = <s>{ rounds-entry }</s>
sizes-title = ✏️ Whose deal size do you want to set?
sizes-choose = ✏️ How many cards does { $name } get?
restart-question = ✏️ Restart the match? Everyone gets five cards, and the match's LESNÍ count starts again. The season and all-time tables stay.
button-corrections = Corrections
button-rounds = Void or restore a round
button-sizes = Set a deal size
button-restart = Restart the match
button-restart-now = Yes, restart
button-void = Void round { $number }
button-restore = Restore round { $number }

## Exports

csv-header = Rank;Player;LESNÍ;Rounds;Won (%);Last;Matches;Rating;Cards
export-standings = The all-time standings, for Excel.
export-rounds = Records of { rounds-played }, for <code>zkbot replay</code>.
