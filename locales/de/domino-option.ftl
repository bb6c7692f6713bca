### Domino in the set-up menu: the named sets, and each option with its $value.

domino-option-classic = Klassisch
domino-option-block = Blockspiel
domino-option-partners = Partner bis 100

# A target has $overridden it.
domino-option-rounds =
    { $overridden ->
        [yes] Runden: bis zum Ziel
       *[no] Runden: { $value }
    }
    .terse =
        { $overridden ->
            [yes] Runden: offen
           *[no] Runden: { $value }
        }
domino-option-rounds-question = Wie viele Runden? { $least } bis { $most }.
    .terse = Runden, { $least } bis { $most }?

domino-option-drawing =
    { $value ->
        [none] Ziehen: nie, Blockspiel
        [until] Ziehen: bis ein Stein legbar ist
       *[three] Ziehen: bis zu drei Steine
    }
    .terse =
        { $value ->
            [none] Ziehen: nie
            [until] Ziehen: beliebig
           *[three] Ziehen: bis 3
        }
domino-option-drawing-question = Wie viele Steine werden gezogen?
    .terse = Wie wird gezogen?

domino-option-target =
    { $value ->
        [0] Ziel: keines, feste Rundenzahl
       *[other] Ziel: { $value } Punkte
    }
    .terse =
        { $value ->
            [0] Ziel: keines
           *[other] Ziel: { $value }
        }
domino-option-target-question = Bis zu wie vielen Punkten?
    .terse = Welches Ziel?

domino-option-teams =
    { $value ->
        [yes] Partner: ja, zwei gegen zwei
       *[no] Partner: nein, alle für sich
    }
    .terse =
        { $value ->
            [yes] Partner: ja
           *[no] Partner: nein
        }

domino-option-opening =
    { $value ->
        [double] Anfang: höchster Doppelstein
       *[tile] Anfang: zufälliger Startstein
    }
    .terse =
        { $value ->
            [double] Anfang: Doppel
           *[tile] Anfang: Zufall
        }
domino-option-opening-question = Womit beginnt die Kette?
    .terse = Welcher Anfang?

domino-option-highest =
    { $value ->
        [9] Steine: 55, bis zur Doppelneun
       *[6] Steine: 28, bis zur Doppelsechs
    }
    .terse = Steine: bis { $value }:{ $value }
domino-option-highest-question = Mit welchen Steinen?
    .terse = Welche Steine?
