### Domino: the rule pages. One sentence a line, at most 78 characters.

domino-rules-introduction =
    Domino ist ein Legespiel, bei dem eine Kette aus Steinen wächst.
    Reihum legt ihr Steine so an, dass sich gleiche Zahlen berühren.
    Wer zuerst keinen Stein mehr hat, gewinnt die Runde und bekommt Punkte.
    Welche Steine du bekommst, ist Glück.
    Wer aber mitzählt und sich merkt, was den anderen fehlt, gewinnt öfter.
    Es spielen zwei bis vier Personen, jede für sich.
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
    Alle bekommen sieben Steine und halten sie geheim, zu viert sind es fünf.
    Die übrigen Steine liegen verdeckt und bilden den Vorrat.
    Wer dran ist, legt einen Stein an eines der beiden Enden der Kette.
    Dabei müssen sich gleiche Zahlen berühren.
    Die andere Hälfte des Steins wird zum neuen Ende.
    Wer legen kann, muss legen.
    Wer nicht legen kann, zieht bis zu drei Steine aus dem Vorrat.
    Ist keiner davon legbar oder der Vorrat leer, muss man passen.
    Wer zuerst keinen Stein mehr hat, gewinnt die Runde.
    Ist der Vorrat leer und kann niemand mehr legen, ist die Runde blockiert.
    Dann gewinnt, wer die wenigsten Augen auf der Hand hat.
    Wer die Runde gewinnt, bekommt die Augen der anderen als Pluspunkte.
    Wer nach vier Runden die meisten Punkte hat, gewinnt die Partie.
    Vor der Partie kannst du auch eine bis zwölf Runden einstellen.
    Nun folgen unsere Hausregeln.
    Der Startstein wird vor dem Austeilen beiseitegelegt.
    Gezogen wird einzeln, und der erste legbare Stein wird gleich gelegt.
    Wer die Runde verliert, bekommt die eigenen Augen als Minuspunkte.
    Das gilt auch in einer blockierten Runde.
    Haben dort mehrere die wenigsten Augen, gibt es keine Punkte.
    In jeder Runde beginnt der nächste Platz.
    Bei gleich vielen Punkten wird der Sieg geteilt.
    Wer aufgibt, verliert, und ab drei Personen spielt ein Ersatz weiter.
    So weit das klassische Spiel, nun folgen die Varianten.
    Du wählst sie vor der Partie mit V und kannst sie frei verbinden.
    Im Blockspiel wird nie gezogen: Wer nicht legen kann, passt.
    Dort ist die Runde blockiert, sobald niemand mehr legen kann.
    Kann von Anfang an niemand legen, wird neu ausgeteilt.
    Ihr könnt auch ziehen, bis ein Stein legbar oder der Vorrat leer ist.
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
