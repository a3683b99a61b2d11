## Words that people type around names, with commas between them. Case and accents do not matter.

typed-myself = me, I, myself
typed-then = and, then, finally, before, ahead of, followed by, beat, beats
typed-behind = behind, after, lost to, loses to
typed-filler = was, is, came, finished, place, point, points, pts, of, out of, in, new guest, result, results
typed-round = round, rounds, game, games
typed-last = last, lost, loses, loser, shuffles
# A line for each place, from the first.
typed-place =
    first, 1st, lesní, won, win, wins, winner
    second, 2nd
    third, 3rd
    fourth, 4th
    fifth, 5th
# Today, yesterday and the day before.
typed-day =
    today, tonight
    yesterday, last night
    day before yesterday
typed-weekday =
    Monday, on Monday, Monday night, on Monday night
    Tuesday, on Tuesday, Tuesday night, on Tuesday night
    Wednesday, on Wednesday, Wednesday night, on Wednesday night
    Thursday, on Thursday, Thursday night, on Thursday night
    Friday, on Friday, Friday night, on Friday night
    Saturday, on Saturday, Saturday night, on Saturday night
    Sunday, on Sunday, Sunday night, on Sunday night
typed-past-weekday =
    last Monday
    last Tuesday
    last Wednesday
    last Thursday
    last Friday
    last Saturday
    last Sunday
# No "Jan", which is a Czech name.
typed-month =
    January
    February, Feb
    March, Mar
    April, Apr
    May
    June
    July
    August, Aug
    September, Sep, Sept
    October, Oct
    November, Nov
    December, Dec

## Why typed text is refused

note-misread = { $line ->
    [0] {""}
   *[other] Line { $line }:{" "}
}{ $cause ->
    [count] A round has two to five players, and this one has { $count ->
        [one] only one
       *[other] { $count }
    }.
    [commas] Put commas between the names, from first to last: /record Jana, Petr, Eva
    [repeated] Name number { $number } means someone who is already listed. Each player can be there only once.
    [tie] Only one player can take place { $number }. On equal points, whoever has fewer cards is ahead.
    [places] The places don't add up. Write the names from first to last: Jana, Petr, Eva
    [points] I can't tell the order from those numbers. Write just the names, from first to last: Jana, Petr, Eva
    [guest-name] A guest's name needs a letter, and { $most } characters at most.
    [many-rounds] I take { $most } rounds at a time. Split them over several messages.
    [no-such-day] I know no such date. Write the day, then the month: 30 December
    [future-day] That day is still to come. If you mean last year's, add the year.
    [two-days] An entry is for one day. Put it first, and write another day separately.
    [no-round-number] Begin with the round's number: /correct 3 Jana, Petr, Eva
    [one-round-only] A correction is for one round. Correct each separately.
    [figures] The numbers don't add up. LESNÍ come first, then rounds: at least as many, and { $most } at most.
    [many-balances] I take { $most } players at a time. Split them over several messages.
    [no-such-guest] { $count ->
        [0] I know no such guest here.
       *[other] Several guests have that name.
    } Their names are under /correct, Guests.
    [name-taken] Someone here already has that name. If it is the same person, hand over the results under /correct, Guests.
   *[correction] I don't understand that.
        A round (number, places): /correct 3 Jana, Petr, Eva
        The old league (name, LESNÍ, rounds): /correct Jana 12 40
        Renaming a guest: /correct Grandpa = Frank
}
