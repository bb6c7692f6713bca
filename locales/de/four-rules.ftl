### Vier Gewinnt: the rule pages. One sentence a line, at most 78 characters.

four-rules-introduction =
    Vier Gewinnt ist ein Denkspiel für zwei Personen.
    Beide werfen abwechselnd Steine in ein aufrecht stehendes Brett.
    Wer zuerst vier eigene Steine in eine Linie bringt, gewinnt.
    Es gibt keinen Zufall und keine Geheimnisse.
    Die Regeln sind schnell gelernt, und eine Partie dauert wenige Minuten.
four-rules-material =
    Das Brett steht aufrecht und ist oben offen.
    Es hat 7 Spalten und 6 Reihen, also 42 Felder.
    Die Spalten zählen von links nach rechts, Spalte 4 ist die Mitte.
    Die Reihen zählen von unten nach oben, Reihe 1 ist der Boden.
    Jede Person hat 21 Steine einer eigenen Sorte.
four-rules-rules =
    Am Anfang ist das Brett leer.
    Wer dran ist, wirft genau einen Stein in eine Spalte.
    Der Stein fällt auf das unterste freie Feld und bleibt dort liegen.
    In eine volle Spalte passt kein Stein mehr, und Aussetzen gibt es nicht.
    Wer zuerst vier eigene Steine in einer Linie ohne Lücke hat, gewinnt.
    Die Linie darf waagerecht, senkrecht oder diagonal laufen.
    Ist das Brett ohne eine solche Linie voll, ist es unentschieden.
    Wer aufgibt, verliert die Partie.
    Nach jeder Partie könnt ihr noch eine spielen, und die Siege werden gezählt.
    In der nächsten Partie beginnt die andere Person.
four-rules-adaptation =
    Hier im Programm wirfst du einen Stein mit einer Ziffer von 1 bis 7.
    Jeder Zug wird mit Spalte und Reihe angesagt.
    B liest das Brett vor: nach Spalten, dann nach Reihen, dann nach Diagonalen.
    P zeigt es als Punktbild für die Braillezeile, K nennt deine Steine.
    Auf Wunsch warnt dich das Programm, wenn dein Gegenüber zu gewinnen droht.
    Diese Warnung schaltest du in den Einstellungen ein.
    Am echten Tisch brauchst du ein Brett, in dem du die Steine ertasten kannst.
    Die beiden Sorten müssen sich verschieden anfühlen.
    Bohre dazu ein Loch in jeden Stein der einen Sorte.
    Oder beklebe sie auf beiden Seiten so dünn, dass sie noch ins Brett passen.
    Ein tastbarer Punkt über der mittleren Spalte hilft beim Zählen.
    Haltet die Vorräte in zwei Schalen getrennt, und sagt jeden Zug laut an.
    Wer sich gegenübersitzt, zählt die Spalten sonst von verschiedenen Seiten.
    Einigt euch deshalb vorher, wo Spalte 1 ist.
    Beide dürfen das Brett jederzeit in Ruhe abtasten.
