### Domino: the guided game. One sentence a line, at most 39 cells (a number takes one more);
### the last line is the task. $second is the computer's name. The deal and the moves are
### fixed, so the tiles and ends named here must stay as they are.

domino-tutorial-own =
    Jeder Stein trägt zwei Zahlen.
    Du hast sieben Steine, { $second } auch.
    Wer zuerst alle los ist, gewinnt.
    K nennt deine, die legbaren zuerst.
    Drücke K.
domino-tutorial-lay =
    Auf dem Tisch liegt der Stein 3:1.
    Mit ihm beginnt die Kette.
    An ihre Enden passt die gleiche Zahl.
    Dein Stein 3:6 passt an die 3.
    Leg ihn an: Tippe 3 und dann 6.
domino-tutorial-chain =
    Deine 6 ist jetzt ein offenes Ende.
    { $second } hat am anderen Ende angelegt.
    B liest die ganze Kette vor.
    Fragen kostet nie einen Zug.
    Drücke B.
domino-tutorial-menu =
    Du kannst auch aus einem Menü wählen.
    Eingabe öffnet es.
    Pfeil runter führt zu jedem Zug.
    Noch einmal Eingabe legt den Stein.
    Drücke Eingabe und wähle 6:0.
domino-tutorial-table =
    Hast du die Enden vergessen?
    T nennt sie und den letzten Zug.
    Drücke T.
domino-tutorial-both =
    Dein Stein 4:0 passt an beide Enden.
    Die Zahl, die du zuerst tippst, zählt.
    Sie kommt an die Kette.
    Die zweite wird das neue Ende.
    Tippe 4 und dann 0.
domino-tutorial-diagram =
    P zeigt ein Punktbild zum Tasten.
    Oben steht die Kette.
    Darunter stehen deine Steine.
    Drücke P.
domino-tutorial-turn =
    Beide Enden zeigen jetzt die 0.
    Dein Stein 3:0 passt nur an die 0.
    Dann ist die Reihenfolge egal.
    Tippe 3 und 0, oder 0 und 3.
domino-tutorial-hint =
    Nun sind zwei deiner Steine legbar.
    Welcher ist besser?
    I nennt dir eine Idee und den Grund.
    Drücke I.
domino-tutorial-double =
    5:5 ist ein Doppelstein.
    Er passt nur an eine einzige Zahl.
    Und er hat viele Augen.
    Werde ihn los: Tippe zweimal die 5.
domino-tutorial-history =
    { $second } hatte keine 0 und keine 5.
    Dann zieht man, höchstens dreimal.
    Wer dann nicht legen kann, passt.
    V zeigt den Verlauf zum Nachlesen.
    Drücke V.
domino-tutorial-must =
    Merke dir, was den anderen fehlt.
    Oder frag nach: viermal B sagt es.
    Wer legen kann, muss auch legen.
    Nur 5:1 ist legbar: Tippe 5 und 1.
domino-tutorial-draw =
    Die Enden sind 0 und 6.
    Dein letzter Stein ist nicht legbar.
    Also ziehst du aus dem Vorrat.
    Drücke die Leertaste.
domino-tutorial-drawn =
    Glück gehabt, 1:0 passt an die 0.
    So einen Stein musst du sofort legen.
    Tippe 0 und dann 1.
domino-tutorial-score =
    Am Ende der Runde gibt es Punkte.
    Übrige Augen zählen als Minuspunkte.
    Wer gewinnt, bekommt sie als Plus.
    S nennt den Spielstand.
    Drücke S.
domino-tutorial-out =
    Eine Partie hat meist vier Runden.
    Diese hier endet nach der ersten.
    Später zeigt dir H alle Tasten.
    Leg den letzten Stein: zweimal die 2.
