## Settings

settings-title = ⚙️ <b>Settings</b>
settings-defaults = <i>The rules and pace are what a new table starts with. It can choose others before the deal.</i>
option-rule = { $rule }
option-preset = Rules: <b>{ $value }</b>
option-language = Language: <b>{ $value }</b>
option-pace = Pace: <b>{ $value }</b>
option-quiet = Quiet hours: <b>{ $value }</b>
option-zone = Time zone: <b>{ $value }</b>
option-season = New season: <b>{ $value }</b>
option-pictures = Cards: <b>{ $value ->
    [on] with pictures
   *[off] text only
}</b>
option-opener = Who sets up a table: <b>{ $value ->
    [on] admins and the table's opener
   *[off] admins only
}</b>
button-house = House rules
button-mine = My settings
button-pace = Pace
button-quiet = Quiet hours
button-pictures-on = Show pictures
button-pictures-off = Text only
button-opener-on = Let the opener set up a table
button-opener-off = Admins only
pace-live = live, { $seconds } s a turn
pace-slow = slow, { $hours } h a turn
pace-none = no clock
pace-help = Live: I remind you after a third of the time. Slow: I tell you when your turn comes, and once more near the end. When time runs out you automatically draw, take the penalty or miss the turn. With no clock I only tell you. A change applies at once.
quiet-none = none
quiet-help = In slow and unclocked games I push nothing at night, and the clock stops. Other values: <code>/settings quiet 23-6</code>, <code>/settings zone Europe/Vienna</code>
mine-help =
    ⚙️ <b>My settings</b> apply to whoever taps, in all their groups.

    👉 Where to remind you of your turn.
    ⚡ Whether to make your move when only one is legal. The others can tell by the speed.
    🃏 Where you hold your cards.
mine-help-tables = 📣 Whether to tell you in private when a table opens in this group.
button-notices-auto = 👉 By pace
button-notices-private = 👉 In private
button-notices-group = 👉 In the group
button-notices-none = 🔕 No reminders
button-forced-moves-off = ⚡ Only move: I make it
button-forced-moves-on = ⚡ Only move: automatic
button-private-hand-off = 🃏 In the group
button-private-hand-on = 🃏 In private
button-tables-off = 📣 Don't tell me
button-tables-on = 📣 Tell me

## House rules

house-title = ⚙️ <b>House rules</b> apply from the next deal.
preset-klasika = Classic
preset-stridacka = Take turns
preset-rychlovka = Quick
preset-blesk = Blesk
preset-own = custom rules
short-finish-ober = Out by an ober
short-finish-any = Out by any card
short-ending-score = Places by points
short-ending-play_on = Play on
short-recycle-flip = Flip the pile
short-recycle-shuffle = Shuffle the pile
short-opening-inert = First card has no effect
short-opening-live = First card counts
short-ober-wild = Wild ober
short-ober-strict = Strict ober
short-dealer-loser = Loser deals
short-dealer-rotate = Deal rotates
short-hand-full = Five cards
short-hand-three = Three cards
short-beer-off = No beer
short-beer-on = 🍺 With beer
rule-finish-ober = Only an ober as your last card goes out.
rule-finish-any = Any last card goes out.
rule-ending-score = The first LESNÍ ends the round, and the others are placed by the points in their hands.
rule-ending-play_on = After the LESNÍ the others play on for places, or agree who comes last.
rule-recycle-flip = When the draw pile runs out, the played cards are turned over unshuffled.
rule-recycle-shuffle = When the draw pile runs out, the played cards are shuffled.
rule-opening-inert = The card turned up at the deal threatens no one.
rule-opening-live = The card turned up at the deal threatens as if the dealer had played it.
rule-ober-wild = An ober goes on anything but a seven, a ten, an ace or the green king that was just played.
rule-ober-strict = An ober never goes on a seven, a ten, an ace or the green king.
rule-dealer-loser = Whoever is last deals, and gets one card fewer.
rule-dealer-rotate = The deal goes round, and hands do not shrink. Most LESNÍ leads.
even-dealer-loser = Whoever is last deals, and hands do not shrink. Most LESNÍ leads.
solo-dealer-loser = Whoever is last deals, and hands do not shrink.
solo-dealer-rotate = The deal goes round, and hands do not shrink.
rule-hand-full = You start with five cards.
rule-hand-three = Everyone is dealt three cards.
rule-beer-off = No beer is counted.
rule-beer-on = A shot of beer each for a green king, an ace, a turning of the pile and the end of a round.
beer-warning = ⚠️ One match can empty half a crate. Adults only; nobody has to drink, and alcohol-free counts too.
