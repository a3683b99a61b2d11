# What the bot registers at its start, when no other file has been read.

bot-description = Karetní hra Zelený král (Lesní) pro skupiny, s ligou. Přidej mě do skupiny, nebo si zahraj s počítačem.
command-new = Otevřít stůl
command-join = Přisednout
command-hand = Moje karty
command-table = Znovu ukázat stůl
command-leave = Odejít od stolu
command-stop = Ukončit hru
command-solo = Hra s počítačem
command-leaderboard = Tabulka ligy
command-stats = Statistiky
command-settings = Nastavení
command-rules = Pravidla
command-help = Nápověda
command-forgetme = Smazat moje údaje
command-record = Zapsat kolo hrané se skutečnými kartami
# Other names of commands, each before the name that it stands for. This language's menu lists them instead.
command-aliases =
    tabulka leaderboard, pravidla rules, zapis record, turnaj cup, oprava correct, pryc away, stouchni nudge, sezona season

language-name = Čeština
# The languages of people's Telegram apps that get this one.
language-readers = cs, sk
