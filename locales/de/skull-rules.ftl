### Skull & Roses: the rule pages. One sentence a line, at most 78 characters.

skull-rules-introduction =
    Skull & Roses ist ein Bluffspiel von Herve Marly für 3 bis 6 Personen.
    Ein Motorradklub sitzt in seiner Kneipe und sucht einen neuen Chef.
    Alle legen verdeckt Karten: harmlose Rosen oder einen Totenkopf.
    Dann wird geboten, wer sich die meisten Karten aufzudecken traut.
    Wer zwei solche Herausforderungen besteht, holt den Titel Bikerchef.
    Ebenso gewinnt, wer zuletzt als einzige Person noch Karten hat.
    Es ist ein Mikrospiel: wenig Material, kurze Runden.
skull-rules-material =
    Jede Person hat vier Karten: drei Rosen und einen Totenkopf.
    Von hinten sind die vier nicht zu unterscheiden.
    Im Original sind die Karten rund und sehen aus wie Bierdeckel.
    Gelegte Karten bilden vor jeder Person einen eigenen verdeckten Stapel.
    Den Totenkopf in einem Stapel nennt man auch Falle.
    Alle wissen, wie hoch die Stapel sind und wie viele Karten jemand besitzt.
    Jede bestandene Herausforderung zählt hier im Programm als ein Punkt.
skull-rules-rules =
    Zu Beginn einer Runde legen alle eine Karte verdeckt vor sich.
    Hausregel: Das geschieht nicht gleichzeitig, sondern reihum.
    Danach ist wieder dran, wer die Runde begonnen hat.
    Wer dran ist, legt eine weitere Karte auf den eigenen Stapel oder bietet.
    Wer keine Karte mehr auf der Hand hat, muss bieten.
    Ein Gebot sagt, wie viele Karten du aufdecken willst, mindestens eine.
    Nach dem ersten Gebot wird keine Karte mehr gelegt.
    Reihum bieten nun alle höher oder passen.
    Wer passt, schiebt den eigenen Stapel in die Mitte.
    Wer gepasst hat, bietet in dieser Runde nicht mehr mit.
    Auch von einem Stapel in der Mitte darf aufgedeckt werden.
    Mehr Karten, als auf dem Tisch liegen, kann niemand bieten.
    Wer alle Karten bietet, beendet das Bieten sofort.
    Haben alle anderen gepasst, deckst du so viele Karten auf wie geboten.
    Zuerst kommt dein eigener Stapel dran, von oben nach unten.
    Ist er höher als dein Gebot, bleibt der Rest verdeckt.
    Dann wählst du Karte für Karte die oberste eines beliebigen Stapels.
    Sind es nur Rosen, hast du die Herausforderung bestanden und einen Punkt.
    Bei einem Totenkopf bist du sofort gescheitert und verlierst eine Karte.
    Deine Karten werden gemischt, und wer den Totenkopf gelegt hat, zieht eine.
    Sie kommt ungesehen aus dem Spiel, und nur du erfährst, welche es war.
    Hausregel: War es dein eigener Totenkopf, ziehst du selbst blind.
    Als Variante darfst du die Karte in diesem Fall selbst aussuchen.
    Alle übrigen Karten gehen zurück auf die Hand, verdeckte bleiben geheim.
    Wer gar keine Karte mehr besitzt, scheidet aus.
    Wer aufgedeckt hat, beginnt die nächste Runde.
    Scheidet diese Person aus, beginnt, wem der Totenkopf gehörte.
    Hausregel: War es ihr eigener, beginnt die nächste Person in der Reihe.
    Auch zu zweit wird weitergespielt.
    Wer aufgibt, wird vom Computer vertreten.
    Wer zwei Punkte hat oder allein übrig bleibt, holt den Titel Bikerchef.
skull-rules-adaptation =
    Hier im Programm legt R eine Rose und X den Totenkopf.
    Eine Zahl und Eingabe bietet, 0 passt.
    Beim Aufdecken wählt eine Ziffer den Stapel, beim Ziehen die Karte.
    K nennt deine Karten, B alle Stapel und Gebote, S die Punkte.
    F und eine Ziffer fragen nach einem einzelnen Stapel.
    An einer gemeinsamen Tastatur wählst du Karten aus einem gemischten Menü.
    Am echten Tisch kannst du die Bierdeckel mit Punktschrift kennzeichnen.
    Markiere die Bildseite so, dass die Rückseite nichts verrät.
    Oder nehmt ein Bridgeblatt mit Punktschrift, ohne Bube, Dame und König.
    Daraus bekommt jede Person drei rote Karten und eine schwarze.
    Rot steht für die Rose, Schwarz für den Totenkopf.
    In der Variante Bridgeblatt sagt das Programm diese Farben an.
    Dann legt R eine rote Karte und X die schwarze.
