## The league's file

league-file = 📦 Celá liga skupiny <b>{ $title }</b>, { rounds-played }.
league-file-use = Přenese se do nové skupiny, k jinému botovi i na jiný server: přepošli tam soubor a odpověz na něj /import.
league-file-too-large = Na /import je soubor moc velký. Takovou ligu přenese provozovatel bota se zálohou databáze.
league-file-cup = ⚠️ Z rozehraného turnaje jsou v souboru jen dohraná kola. Až skončí, udělej /export znovu.
league-file-weekly = Když se liga změní, pošlu ti za týden nový.
button-copies = Posílat mi zálohu
button-stop-copies = Už neposílat
copies-offer = 📦 Vaší ligy už by byla škoda. Správci můžu každý týden poslat její zálohu do soukromí.
note-copies-stopped = Zálohu téhle ligy ti už posílat nebudu.
note-copies-admins-only = Zálohu ligy posílám jen správcům její skupiny, a Telegram mi tě jako správce nepotvrzuje. Anonymního správce poznám, jen když jsem správcem i já.

## /import

button-import = Ano, přenést
note-import-how = Ligu sem přenesu ze souboru liga.zkbot, který správce dostane příkazem /export v původní skupině. Přepošli ho sem a odpověz na něj /import.
note-import-has-league = Tahle skupina už svou ligu má, a tu nepřepíšu. Ligu jde přenést jen do skupiny bez výsledků.
note-import-busy = Právě se tu hraje nebo zapisuje kolo do nové ligy. Ukonči hru příkazem /stop nebo zápis zahoď, a pak zadej /import znovu.
note-import-running = Ligu přenáším. Až to bude, ozvu se.
note-ask-import =
    📦 <b>Liga skupiny { $league }</b>
    { $rounds ->
        [0] Zatím bez odehraných kol
       *[other] { rounds-played }, poslední { $last }
    }
    Hráči: { $players } · Sezóny: { $season } · Opravy: { $corrections }

    Mám ji sem přenést? Její nastavení nahradí zdejší. Potvrdí správce.
note-import-done = 📦 Liga je tady, { rounds-played }: /tabulka{ $awaits ->
    [0] {""}
   *[other] {""}
        Kdo tu klepne na tlačítko nebo napíše příkaz, dostane své výsledky zpátky. Do té doby je v tabulce jako host.
}
note-league-imported = 📦 { $name } sem přenáší ligu, { rounds-played }.
note-recognised = 📦 { $player } přebírá své výsledky z přenesené ligy.
note-bad-file = { $flaw ->
    [cut] Soubor není celý. Pošli ho znovu, nebo si nech udělat nový příkazem /export.
    [damaged] Soubor je poškozený nebo upravený{ $line ->
        [0] {""}
       *[other] {" "}(řádek { $line })
    }. Nech si udělat nový příkazem /export.
    [newer] Soubor je z novější verze bota. Provozovatel musí nejdřív aktualizovat i mě.
    [too-large] Soubor je moc velký. Přenesu nejvýš { $megabytes } MB a { $most } kol.
    [unreachable] Soubor se mi z Telegramu nedaří stáhnout. Zkus /import za chvíli znovu.
    [failed] Ligu se mi přenést nedaří. Příčinu najde provozovatel bota v logu.
   *[wrong] Tohle není soubor ligy. Ten se jmenuje liga.zkbot a správce ho dostane příkazem /export.
} Nic se nezměnilo.
