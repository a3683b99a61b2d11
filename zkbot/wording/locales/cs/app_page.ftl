### The Mini App's fixed words, which its page carries.

app-too-old = Na živý stůl je tenhle prohlížeč moc starý. Aktualizuj systém nebo Telegram, anebo hraj v chatu přes Moje karty.
app-not-sent = Bez spojení: klepnutí neodešlo.
app-tap-lost = Spojení vypadlo a tvoje klepnutí se nejspíš ztratilo.
app-menu = Nabídka
app-rules = 📖 Jak se hraje
app-standings = 🏆 Tabulka
app-previous-result = 🏁 Minulé kolo
app-sound-on = 🔈 Zvuk je zapnutý
app-sound-off = 🔇 Zvuk je vypnutý
app-react = Reakce
app-dealer = rozdává
app-dealt = Je rozdáno. Ke stolu!
app-free-chair = Volné místo
app-sit-here = Sednout si sem
app-next-up = Příště hrají
app-to-group = Do skupiny
app-watch-on = Jen se dívat
app-play = Přehrát
app-halt = Zastavit
app-free = Volno
app-add-computer = Posadit počítač
