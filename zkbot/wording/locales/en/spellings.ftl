### What people type beside what the bot prints, with commas between. Every language's words are understood
### in every group. Case and accents do not matter.

## After /settings

# This language, by other names than its own.
spelt-language = angličtina, anglicky
spelt-option-pictures = pictures
spelt-option-beer = beer
spelt-option-season = season
spelt-option-zone = timezone
spelt-option-record = record
spelt-on = on, yes
spelt-off = off, no
spelt-seconds = s, sec, seconds
spelt-minutes = m, min, minutes
spelt-hours = h, hours
spelt-days = d, day, days
spelt-from = from
spelt-until = to

## After /leaderboard, one word each

spelt-board-season = season
spelt-board-evening = evening, today, tonight
spelt-board-match = match
spelt-board-all-time = all, time, all-time
spelt-board-lesni = lesní
spelt-board-rate = rate, win, wins, won
spelt-board-rating = rating

## After /new and /away

spelt-practice = practice, practise, training
spelt-week = week
spelt-back = back
spelt-one-day = day
