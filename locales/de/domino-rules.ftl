### Domino: the rule pages. One sentence a line, at most 78 characters.

domino-rules-introduction =
    Domino ist ein Legespiel, bei dem eine Kette aus Steinen wächst.
    Reihum legt ihr Steine so an, dass sich gleiche Zahlen berühren.
    Wer zuerst keinen Stein mehr hat, gewinnt die Runde und bekommt Punkte.
    Welche Steine du bekommst, ist Glück.
    Wer aber mitzählt und sich merkt, was den anderen fehlt, gewinnt öfter.
    Hausregel: Es spielen zwei bis vier Personen, jede für sich.
    Als Variante spielt ihr zu viert in zwei Paaren.
domino-rules-material =
    Zum Spiel gehören 28 Steine.
    Jeder Stein hat zwei Hälften, und jede Hälfte zeigt 0 bis 6 Augen.
    Jedes Paar von Zahlen gibt es genau einmal, von 0:0 bis 6:6.
    Ein Stein mit zwei gleichen Hälften heißt Doppelstein.
    Jede Zahl kommt auf sieben Steinen vor.
    Alle Steine zusammen haben 168 Augen.
    Die Variante Doppelneun hat 55 Steine, von 0:0 bis 9:9.
    Dort kommt jede Zahl auf zehn Steinen vor.
domino-rules-rules =
    Ein zufälliger Stein, der kein Doppelstein ist, beginnt die Kette.
    Hausregel: Dieser Startstein wird vor dem Austeilen beiseitegelegt.
    Alle bekommen sieben Steine und halten sie geheim.
    Hausregel: Zu viert sind es je fünf, sonst bliebe kein Startstein übrig.
    Die übrigen Steine liegen verdeckt und bilden den Vorrat.
    Wer am Zug ist, legt einen Stein an eines der beiden Enden der Kette.
    Dabei müssen sich gleiche Zahlen berühren.
    Die andere Hälfte des Steins wird zum neuen Ende.
    Wer keinen passenden Stein hat, muss bis zu drei Steine ziehen.
    Passt keiner davon, ist die nächste Person dran.
    Hausregel: Gezogen wird einzeln, und der erste passende Stein wird gelegt.
    Hausregel: Wer legen kann, darf weder ziehen noch passen.
    Hausregel: Wer nicht legen kann, muss bei leerem Vorrat passen.
    Die Runde endet, sobald jemand den letzten Stein aus der Hand legt.
    Diese Person bekommt Pluspunkte, alle anderen bekommen Minuspunkte.
    Hausregel: Als Plus zählen alle Augen, die die anderen noch halten.
    Hausregel: Als Minus zählen die Augen auf der eigenen Hand.
    Hausregel: Ist der Vorrat leer und kann niemand legen, ist die Runde aus.
    Hausregel: Eine so blockierte Runde gewinnt, wer die wenigsten Augen hat.
    Hausregel: Die Punkte werden dann genauso gezählt wie sonst.
    Hausregel: Haben mehrere die wenigsten Augen, gibt es keine Punkte.
    Eine Partie hat vier Runden.
    Hausregel: Vor der Partie kannst du auch eine bis zwölf Runden einstellen.
    Hausregel: Jede Runde beginnt einen Platz weiter als die vorige.
    Hausregel: Die höchste Summe gewinnt, gleiche Summen teilen den Sieg.
    Hausregel: Wer zu zweit aufgibt, verliert die Partie.
    Hausregel: Wer zu dritt oder zu viert aufgibt, wird vom Computer abgelöst.
    So weit das klassische Spiel, nun folgen die Varianten.
    Du wählst sie vor der Partie mit V und kannst sie frei verbinden.
    Im Blockspiel wird nie gezogen: Wer nicht legen kann, passt.
    Dort ist die Runde blockiert, sobald niemand mehr legen kann.
    Hausregel: Kann von Anfang an niemand legen, wird neu ausgeteilt.
    Ihr könnt auch ziehen, bis ein Stein passt oder der Vorrat leer ist.
    Mit einem Ziel von 50 bis 500 Punkten gibt es keine Minuspunkte.
    Die Partie endet dann mit der Runde, in der jemand das Ziel erreicht.
    Die eingestellte Zahl der Runden gilt dabei nicht.
    Im Partnerspiel spielen Platz 1 und 3 gegen Platz 2 und 4.
    Wer den letzten Stein legt, gewinnt die Runde für das eigene Paar.
    Die Augen eines Paares zählen zusammen, auch in einer blockierten Runde.
    Das Siegerpaar bekommt die Augen des anderen Paares als Pluspunkte.
    Die Punkte eines Paares gelten für beide, die Steine bleiben aber geheim.
    Statt eines Startsteins kann der höchste Doppelstein jede Runde eröffnen.
    Wer ihn hat, muss ihn legen, danach geht es reihum weiter.
    Hat niemand einen Doppelstein, eröffnet der Stein mit den meisten Augen.
    Hausregel: Bei gleich vielen Augen entscheidet die höhere Hälfte.
    Ohne Startstein werden auch zu viert je sieben Steine ausgeteilt.
    Mit der Doppelneun bleiben die Hände gleich groß, nur der Vorrat wächst.
    Partner bis 100 verbindet Partnerspiel, Ziel 100 und höchsten Doppelstein.
domino-rules-adaptation =
    Hier im Programm legst du einen Stein, indem du seine beiden Zahlen tippst.
    Die Hälfte, die an die Kette kommt, tippst du zuerst.
    Mit der Leertaste ziehst du, oder du passt, wenn du nicht ziehen darfst.
    Vor jedem deiner Züge erfährst du die Enden, und K nennt deine Steine.
    B liest die Kette vor, ein zweites B zählt die Steine in Händen und Vorrat.
    Ein drittes B sagt, wie oft jede Zahl schon liegt.
    Ein viertes B erinnert dich daran, wer bei welchen Enden nicht legen konnte.
    S nennt die Punkte und rechnet die letzte Runde vor.
    P zeigt die Kette und deine Steine als Punktbild für die Braillezeile.
    Am echten Tisch brauchst du Steine mit erhabenen oder vertieften Augen.
    Auch die Linie zwischen den Hälften sollte zu fühlen sein.
    Die Rückseiten müssen sich dagegen alle gleich anfühlen.
    Auf Filz oder einer Gummimatte verrutscht die Kette beim Abtasten nicht.
    Stell deine Steine in eine Leiste oder hinter einen Sichtschutz.
    Der Vorrat kommt in einen Beutel, und gezogen wird, ohne lange zu fühlen.
    Sagt jeden Stein an, die anliegende Hälfte zuerst, und dann beide Enden.
    Sagt auch an, wenn ihr zieht, passt oder nur noch einen Stein habt.
    Alle dürfen die Kette jederzeit abtasten und nach der Zahl der Steine fragen.
