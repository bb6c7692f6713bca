### Skull & Roses: the guided game. One sentence a line, at most 39 cells (a number takes one
### more); the last line is the task. $second and $third are the computers' names. The moves
### are fixed, so the numbers named here must stay as they are.

skull-tutorial-rose =
    Euer Klub sucht einen Bikerchef.
    Zwei Punkte bringen dir den Titel.
    Du hast 3 Rosen und einen Totenkopf.
    Die anderen haben das Gleiche.
    Zuerst legen alle eine Karte verdeckt.
    Leg eine Rose: Drücke R.
skull-tutorial-own =
    Was die anderen legen, bleibt geheim.
    K nennt deinen Stapel und deine Hand.
    Fragen kostet nie einen Zug.
    Drücke K.
skull-tutorial-bid =
    Jetzt darfst du nachlegen oder bieten.
    Bieten heißt: So viele decke ich auf.
    Es dürfen nur Rosen dabei sein.
    Auf dem Tisch liegen 3 Karten.
    Biete 2: Drücke 2, dann Eingabe.
skull-tutorial-flip =
    Niemand erhöht, also deckst du auf.
    Dein Stapel kommt immer zuerst dran.
    Dann wählst du fremde Stapel.
    Jeder Stapel hat eine Ziffer.
    Deck bei { $second } auf: Drücke 2.
skull-tutorial-score =
    Zwei Rosen: Das war dein erster Punkt.
    Alle nehmen ihre Karten zurück.
    S nennt Punkte und Karten von allen.
    Drücke S.
skull-tutorial-menu =
    Du kannst auch aus einem Menü wählen.
    Eingabe öffnet es.
    Pfeil runter führt zum Zug.
    Noch einmal Eingabe führt ihn aus.
    Drücke Eingabe und wähle die Rose.
skull-tutorial-skull =
    Diesmal stellst du eine Falle.
    Aufgedeckt wird immer von oben.
    Leg den Totenkopf auf deine Rose.
    Drücke X.
skull-tutorial-table =
    Ab dem ersten Gebot legt niemand mehr.
    T sagt, wo das Gebot steht.
    Es sagt auch, was du tun kannst.
    Drücke T.
skull-tutorial-pass =
    Reihum wird erhöht oder gepasst.
    Du könntest bluffen und mitbieten.
    Dann droht dir dein eigener Totenkopf.
    Passen gilt für die ganze Runde.
    Passe: Drücke 0.
skull-tutorial-take =
    { $second } ist in deine Falle getappt.
    Ein Totenkopf kostet eine Karte.
    Du ziehst sie blind, sie bleibt geheim.
    Wer keine mehr hat, scheidet aus.
    Zieh die dritte Karte: Drücke 3.
skull-tutorial-again =
    Wer aufgedeckt hat, beginnt die Runde.
    Dir fehlt nur noch ein Punkt.
    Dafür brauchst du eine Rose.
    Drücke R.
skull-tutorial-build =
    Die anderen haben nachgelegt.
    Auf eigene Rosen ist immer Verlass.
    Leg noch eine: Drücke R.
skull-tutorial-board =
    Du musst dir nicht alles merken.
    B nennt alle Stapel, F einen davon.
    Ein zweites B liest die Gebote vor.
    Drücke B.
skull-tutorial-raise =
    Wer erhöht, hat meist Rosen gelegt.
    Vielleicht also auch { $third }.
    Neben deinen zwei brauchst du nur eine.
    Erhöhe: Drücke 3, dann Eingabe.
skull-tutorial-diagram =
    P zeigt den Tisch als Punktbild.
    Jeder Stapel ist eine Zeile zum Tasten.
    Die Legende steht darunter.
    Drücke P.
skull-tutorial-hint =
    Eine Karte fehlt noch, aber welche?
    I nennt dir eine Idee und den Grund.
    Drücke I.
skull-tutorial-win =
    Sicher ist das nie, man darf bluffen.
    Später zeigt dir H alle Tasten.
    Deck bei { $third } auf: Drücke 3.
