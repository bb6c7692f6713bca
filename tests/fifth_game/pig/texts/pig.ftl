### Schwein, the dice game of the tests.

pig-began = Das Ziel sind { $target } Punkte.
pig-rolled = { $who } würfelt { $pips }.
    .you = Du würfelst { $pips }.
pig-busted = { $who }: Eins. { pig-lives }.
pig-held = { $who } hält bei { $score }.
    .you = Du hältst bei { $score }.
pig-lives =
    { $lives ->
        [0] Kein Leben
        [one] Ein Leben
       *[other] { $lives } Leben
    }
pig-standing = { $who }: { $score } Punkte. { pig-lives }.
pig-task = { $who } würfelt oder hält.
    .you = Würfle oder halte.
pig-at-stake = Auf dem Spiel: { $points }.
pig-missing = { $who } bis zum Ziel: { $points }.
pig-legend = { $life } ist ein Leben.
pig-choice-roll = Würfeln
pig-choice-hold = Halten
pig-roll-first = Erst würfeln, mit R.
pig-undo-roll = Kein Zurück: Der Würfel ist gefallen.

pig-key-roll = R: Würfeln
pig-key-hold = Leertaste: Halten
pig-key-board = Alle Punkte
pig-key-own = Deine Punkte
pig-key-missing = Was zum Ziel fehlt

pig-hint-roll = Würfle. Noch steht wenig auf dem Spiel.
pig-hint-hold = Halte. Eine Eins wäre jetzt teuer.

pig-review-place = Beim Stand von { $score }.
pig-review-better-roll = Halten war zu früh, bei nur { $stake } Punkten.
pig-review-better-hold = Mit { $stake } Punkten war Halten besser.
pig-review-good-roll = Bei nur { $stake } Punkten hast du weitergewürfelt.
pig-review-good-hold = Du hast { $stake } Punkte gesichert.
pig-review-busted = Nur jeder sechste Wurf ist eine Eins.

pig-option-target = Ziel: { $value }
pig-ask-target = Welches Ziel, von { $least } bis { $most }?
pig-option-lives = Leben: { $value }
pig-ask-lives = Wie viele Leben?
pig-variant-usual = Wie üblich
pig-variant-sudden = Ein Leben bis 20

pig-tutorial-roll = Würfle mit R.
pig-tutorial-hold = Halte mit der Leertaste.

pig-rules-introduction =
    Schwein ist ein Würfelspiel für 2 bis 4 Personen.
    Würfle, solange du dich traust.
    Wer zu viel will, verliert alles.
pig-rules-material =
    Es gibt einen Würfel.
    Jede Person hat drei Leben.
    Alle beginnen ohne Punkte.
pig-rules-rules =
    Wer hält, bekommt die Summe seiner Würfe.
    Eine Eins kostet diese Summe und ein Leben.
    Wer das Ziel erreicht oder als Letzter lebt, gewinnt.
pig-rules-adaptation =
    Nimm einen Würfel mit tastbaren Augen.
    Münzen zählen die Leben.
    Sagt jeden Wurf laut an.
