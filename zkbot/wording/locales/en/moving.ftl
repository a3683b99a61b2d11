## The league's file

league-file = 📦 The whole league of <b>{ $title }</b>, { rounds-played }.
league-file-use = It can move to a new group, bot or server: forward the file there, and reply /import to it.
league-file-too-large = The file is too large for /import. The bot's host can move such a league with a backup of the database.
league-file-cup = ⚠️ Of the cup under way, the file has only the finished rounds. Export again once it has ended.
league-file-weekly = If the league changes, I'll send you a new one in a week.
button-copies = Send me backups
button-stop-copies = Stop sending
copies-offer = 📦 Your league is worth keeping by now. I can send an admin its backup in private every week.
note-copies-stopped = I won't send you this league's backups any more.
note-copies-admins-only = I send a league's backup only to its group's admins, and Telegram doesn't confirm you as one. I can tell an anonymous admin only if I am an admin too.

## /import

button-import = Yes, move it here
note-import-how = I move a league here from the file liga.zkbot, which an admin gets with /export in the old group. Forward it here, and reply /import to it.
note-import-has-league = This group has a league of its own, and I won't overwrite it. A league can move only to a group with no results.
note-import-busy = A round is being played or written down for a new league here. End the game with /stop or discard the entry, then /import again.
note-import-running = I'm moving the league, and will say when it is here.
note-ask-import =
    📦 <b>The league of { $league }</b>
    { $rounds ->
        [0] No rounds played yet
       *[other] { rounds-played }, the last on { $last }
    }
    Players: { $players } · Seasons: { $season } · Corrections: { $corrections }

    Shall I move it here? Its settings replace this group's. It takes an admin to confirm.
note-import-done = 📦 The league is here, { rounds-played }: /leaderboard{ $awaits ->
    [0] {""}
   *[other] {""}
        Tap a button or send a command here to get your results back. Until then you are listed as a guest.
}
note-league-imported = 📦 { $name } has moved a league here, { rounds-played }.
note-recognised = 📦 { $player } has got their results back from the moved league.
note-bad-file = { $flaw ->
    [cut] The file is incomplete. Send it again, or get a new one with /export.
    [damaged] The file is damaged or has been edited{ $line ->
        [0] {""}
       *[other] {" "}(line { $line })
    }. Get a new one with /export.
    [newer] The file is from a newer version of the bot. My host has to upgrade me first.
    [too-large] The file is too large. I take up to { $megabytes } MB and { $most } rounds.
    [unreachable] I can't fetch the file from Telegram. Try /import again in a while.
    [failed] I can't get the league moved. The bot's host will find the cause in its log.
   *[wrong] This is not a league's file. That is called liga.zkbot, and an admin gets it with /export.
} Nothing has changed.
