### Sharing a table, and a group, with others.

## Pauses

note-already-paused = Pauza už je. Ukončí ji /resume nebo další tah.
note-no-more-pauses = Pauzu smí každý dát nejvýš { $most }× za kolo. Požádej o ni někoho dalšího ze hry.

## One live round at a time

note-one-live-round = Teď to nejde: někdo z tohohle kola hraje naživo u jiného stolu. Zkus to, až tam dohraje.
note-too-few-free = Hraje se aspoň ve dvou a někdo odsud ještě hraje naživo u jiného stolu. Rozdej, až tam dohraje.
note-after-your-round = Místo ti držím. Karty tu dostaneš, až dohraješ kolo u druhého stolu.
lobby-elsewhere = teď hraje u jiného stolu
table-elsewhere = Hraje u jiného stolu: { $names }

## Choosing a table

table-brief = { table-named } · { $pace } · { $names }
note-ask-another-table = { $name }, už se hraje. Opravdu otevřít další stůl?
note-ask-whose-pace = Nové tempo: <b>{ $pace }</b>. U kterého stolu?
note-same-pace = Takové tempo už tam je.
note-lobby-elsewhere = Tenhle stůl už je zavřený, ale otevřený je stůl { $lobby }. Přisedni si přes /join.
note-table-gone = Tenhle stůl už je zavřený. K těm, kde se hraje, si přisedneš přes /join.
note-ask-close-lobby = Opravdu zavřít stůl? Nic se u něj právě nehraje a liga zůstane.
button-pick-pace = { $subject ->
    [0] Jen pro nové stoly
   *[other] { table-name }
}

## How long a round takes

round-length = { $unit ->
    [minutes] { $count } min
    [hours] { $count } h
   *[days] { $count ->
        [one] 1 den
        [few] { $count } dny
       *[other] { $count } dní
    }
}
lobby-length = ⏱ Kolo { $players ->
    [2] ve dvou
    [3] ve třech
    [4] ve čtyřech
   *[5] v pěti
} potrvá asi { $length }{ $slow ->
    [1] , při tahu zhruba za 2 h
   *[0] {""}
}.
blesk-offer = ⚡ Blesk (po třech kartách, konec čímkoli) asi { $length }.
button-blesk = ⚡ Hrát Blesk

## Newcomers

table-pick-up = Karty si otevřeš tlačítkem <b>Moje karty</b>.
hand-signs = <i>Sp je spodek a mění hodnotu. Sv je svršek a mění barvu.</i>
hand-moved = <i>Karty teď máš tady ve skupině. Zpátky tě vezme Hrát v soukromí.</i>
note-hand-moved = Karty teď máš ve skupině <b>{ $title }</b>. Zpátky sem tě vezme její tlačítko Hrát v soukromí.
