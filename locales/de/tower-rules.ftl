### Wackelturm's rule pages: one sentence a line, at most 78 characters.

tower-rules-introduction =
    Wackelturm ist ein Geschicklichkeitsspiel für zwei bis sechs Personen.
    Reihum zieht ihr einen Block aus einem Holzturm und legt ihn oben auf.
    So wird der Turm immer höher, löchriger und wackliger.
    Wer ihn zu Fall bringt, verliert.
    Hier brauchst du keine ruhige Hand, und es gibt keinen Zeitdruck.
    Es kommt darauf an, lockere Blöcke zu finden und die Balance zu halten.
tower-rules-material =
    Der Turm besteht aus länglichen Holzblöcken.
    Je drei liegen nebeneinander und bilden eine Schicht.
    Jede Schicht liegt quer zu der Schicht darunter.
    Die drei Blöcke einer Schicht heißen links, Mitte und rechts.
    In der kurzen Partie hat der Turm 10 Schichten aus rauen Blöcken.
    In der langen Partie hat er 18 Schichten aus glatten Blöcken.
    Du kannst auch jede Höhe von 6 bis 18 Schichten wählen.
    Schicht 1 liegt ganz unten.
    In Schichten mit gerader Nummer ist links vorn und rechts hinten.
    Die Blöcke sind nicht ganz gleich dick, und niemand sieht das.
    Darum tragen manche viel Last, und andere sitzen locker.
tower-rules-rules =
    Wer dran ist, zieht einen Block aus dem Turm und legt ihn oben auf.
    Aus der obersten Schicht darf nicht gezogen werden.
    Nur eine Hand darf den Turm berühren.
    Wer den Turm zu Fall bringt, verliert.
    Es gewinnt, wer den letzten Zug davor geschafft hat.
    Alles Weitere sind Hausregeln.
    Es spielen zwei bis sechs Personen.
    Fällt der Turm schon im ersten Zug, gewinnt niemand.
    Die oberste Schicht wird gefüllt, bevor eine neue beginnt.
    Die Turnierregel ist wählbar und schützt eine weitere Schicht.
    Solange die oberste nicht voll ist, bleibt dann auch die darunter gesperrt.
    Eine Hand heißt: immer nur ein Block, und niemand stützt den Turm.
    Vor dem Ziehen darfst du bis zu dreimal an einen Block klopfen.
    Dann erfahren alle, ob er locker ist, fest sitzt oder trägt.
    Jedes Klopfen verschiebt den Turm ein klein wenig.
    Je fester ein Block sitzt, desto stärker ruckt es beim Ziehen.
    Je höher der Turm ist, desto weniger Ruck verträgt er.
    Ein fester Block nimmt außerdem die Schichten über sich ein Stück mit.
    Ein Seitenblock zieht sie zu seiner Seite.
    Ein Mittelblock schiebt sie nach hinten, in Querschichten nach rechts.
    Diese Verschiebungen bleiben und summieren sich.
    Raue Blöcke sind seltener locker und nehmen die Schichten weiter mit.
    Ein rauer Turm verträgt von Anfang an wenig, auch wenn er niedrig ist.
    Nur in den ersten drei Zügen macht ihm ein Ruck nichts aus.
    Der Turm fällt, wenn sein Schwerpunkt einer Kante zu nahe kommt.
    Das geschieht am ehesten über einer Schicht, der ein Seitenblock fehlt.
    Steht er sehr schief, genügt schon ein Klopfen oder das Ablegen.
    Beim Ablegen gleichst du die Neigung aus oder stellst eine Falle.
    Alle erfahren, wie stark er sich neigt, als Zahl von 1 bis 5.
    Er kann sich nach links oder rechts neigen und zugleich nach vorn oder hinten.
    Wenn er wackelt, kann ein fester Block zu viel sein.
    Wenn er fast kippt, kann auch ein lockerer zu viel sein.
    Eine Schicht braucht ihren Mittelblock oder beide Seitenblöcke.
    Ziehst du einen Block, den sie braucht, wirst du vorher gewarnt.
    Der Zufall bestimmt nur die Dicke der Blöcke, beim Aufbau.
    Wer zu zweit aufgibt, verliert.
    Bei mehr Personen spielt der Computer an diesem Platz weiter.
tower-rules-adaptation =
    Hier ersetzt das Klopfen den prüfenden Finger.
    Tippe dazu die Nummer der Schicht und dann L, M oder R.
    Die Leertaste zieht den Block, an den du eben geklopft hast.
    Die Nummer der Schicht und A klopft an alle drei Blöcke.
    Dann zieht L, M oder R einen von ihnen.
    Den gezogenen Block legst du mit L, M oder R oben ab.
    Auf Wunsch nennt das Programm die Stelle, die ausgleicht.
    Das schaltest du in den Einstellungen ein.
    Eingabe bietet dir alle Züge auch als Menü an.
    B liest den Turm Schicht für Schicht, P zeigt ihn als Punktbild.
    K nennt die Blöcke, die sich ziehen lassen, und was das Klopfen ergab.
    F nennt nur die Funde, also die Blöcke, die locker waren.
    Am echten Tisch lässt sich ein gewöhnlicher Holzturm gut ertasten.
    Stellt ihn auf eine rutschfeste Unterlage auf einem standfesten Tisch.
    Ein Tablett mit Rand fängt die fallenden Blöcke auf.
    Führe die Hand auf der Tischplatte zum Turm und taste dich sacht nach oben.
    Vereinbart, dass bloßes Ertasten nicht als Zug zählt.
    Sagt jeden Zug an: die Schicht, den Block und die Stelle oben.
    Für den Anfang eignet sich ein niedriger Turm aus großen Blöcken.
