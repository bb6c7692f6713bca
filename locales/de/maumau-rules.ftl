### Mau-Mau: the rule pages. One sentence a line, at most 78 characters.

maumau-rules-introduction =
    Mau-Mau ist ein schnelles Kartenspiel für zwei bis fünf Personen.
    Reihum legt ihr eine Karte ab, die auf die oberste passt.
    Wer zuerst keine Karte mehr hat, gewinnt.
    Amtliche Regeln gibt es nicht, jeder Tisch hat seine Hausregeln.
maumau-rules-material =
    Gespielt wird mit einem Skatblatt aus 32 Karten.
    Es hat die vier Farben Kreuz, Pik, Herz und Karo.
    Jede Farbe hat die Werte 7, 8, 9, 10, Bube, Dame, König und Ass.
maumau-rules-rules =
    Alle bekommen fünf Karten und halten sie geheim.
    Eine weitere Karte wird aufgedeckt und beginnt die Ablage.
    Diese erste Karte hat keine Wirkung, auch nicht als 7, 8 oder Bube.
    Die übrigen Karten liegen verdeckt und bilden den Stapel.
    Wer dran ist, legt eine Karte mit derselben Farbe oder demselben Wert.
    Wer nicht legen kann oder will, zieht eine Karte.
    Passt die gezogene Karte auf die oberste, darf nur sie noch gelegt werden.
    Wer sie nicht legt, passt.
    Nach einer 7 zieht die nächste Person zwei Karten und legt nichts.
    Legt sie stattdessen auch eine 7, gibt sie die Summe weiter.
    Nach einer 8 setzt die nächste Person aus.
    Ein Bube passt auf jede Karte, nur nicht auf einen Buben.
    Auch gegen das Ziehen nach einer 7 hilft er nicht.
    Wer einen Buben legt, wünscht die Farbe, die als Nächstes zu legen ist.
    Ist der Stapel leer, wird die Ablage bis auf die oberste Karte gemischt.
    Gibt es dann nichts zu ziehen, darf man passen.
    Bei der vorletzten Karte sagt das Programm für alle Mau.
    Wer die letzte Karte legt, gewinnt die Runde.
    Die anderen bekommen Strafpunkte für die Karten in ihrer Hand.
    7, 8, 9 und 10 zählen ihre Zahl, Dame 3, König 4, Ass 11 und Bube 20.
    Eine Partie hat eine Runde, du kannst aber bis zu zwölf einstellen.
    Jede Runde beginnt einen Platz weiter als die vorige.
    Am Ende gewinnt, wer die wenigsten Strafpunkte hat.
    Die Wirkung von 7, 8 und Bube lässt sich einzeln abschalten.
    Wer zu zweit aufgibt, verliert, sonst übernimmt der Computer den Platz.
maumau-rules-adaptation =
    Hier im Programm legst du eine Karte mit zwei Tasten.
    Zuerst kommt die Farbe: 1 für Kreuz, 2 für Pik, 3 für Herz, 4 für Karo.
    Dann kommt der Wert: 7, 8, 9, Z für Zehn, B, D, K oder A.
    Nach einem Buben wünschst du die Farbe mit 1 bis 4.
    Die Leertaste zieht, und mit einem zweiten Druck legst du oder passt.
    Mit 0 behältst du eine gezogene Karte, obwohl sie legbar ist.
    K nennt deine Karten, und B sagt, wie viele die anderen haben.
    Am echten Tisch brauchst du Karten, die in Punktschrift markiert sind.
    Sagt jede Karte an, die Farbe zuerst, und sagt auch, wenn ihr zieht.
    Je eine flache Schale hält den Stapel und die Ablage zusammen.
