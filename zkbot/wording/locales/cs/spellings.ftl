### What people type beside what the bot prints, with commas between. Every language's words are understood
### in every group. Case and accents do not matter.

## After /settings

# This language, by other names than its own.
spelt-language = cz, czech, česky
spelt-option-pictures = obrázky
spelt-option-beer = pivo
spelt-option-season = sezóna
spelt-option-zone = pásmo
spelt-option-record = zápis
spelt-on = ano, zapnout, zapnuto
spelt-off = ne, vypnout, vypnuto
spelt-seconds = s, sekund
spelt-minutes = m, min, minut, minuty
spelt-hours = h, hod, hodin, hodiny
spelt-days = d, den, dny, dní, dnů
spelt-from = od
spelt-until = do, až

## After /tabulka, one word each

spelt-board-season = sezóna, sezóny
spelt-board-evening = večer, večera, dnes
spelt-board-match = partie
spelt-board-all-time = celkem, liga, ligy
spelt-board-lesni = lesní
spelt-board-rate = výhry, výher
spelt-board-rating = rating

## After /new and /away

spelt-practice = trénink, tréning, mimo ligu, trénink mimo ligu
spelt-week = týden
spelt-back = zpět, zpátky
spelt-one-day = den
