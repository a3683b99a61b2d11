# What the bot registers at its start, when no other file has been read.

bot-description = The Czech card game Zelený král for groups, with a league. Add me to a group, or play the computer.
command-new = Open a table
command-join = Join the table
command-hand = My cards
command-table = Show the table again
command-leave = Leave the table
command-stop = End the game
command-solo = Play the computer
command-leaderboard = The leaderboard
command-stats = Statistics
command-settings = Settings
command-rules = The rules
command-help = Help
command-forgetme = Delete my data
command-record = Record a round played with real cards
# Other names of commands, each before the name that it stands for.
command-aliases = {""}

language-name = English
# The languages of people's Telegram apps that get this one. So do all that no folder names.
language-readers = en
