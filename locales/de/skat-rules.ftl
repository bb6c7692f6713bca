### Skat: the rule pages. One sentence a line, at most 78 characters.

skat-rules-introduction =
    Skat ist ein Stichspiel, bei dem eine Person gegen zwei spielt.
    Vor jedem Spiel entscheidet das Reizen, wer allein spielt.
    Der Alleinspieler bestimmt den Trumpf und braucht 61 der 120 Augen.
    Zu viert setzt reihum aus, wer die Karten gibt.
    Mehrere Spiele ergeben eine Liste, und die meisten Punkte gewinnen.
    Es gilt die Internationale Skatordnung, Kontra und Ramsch sind eine Variante.
skat-rules-material =
    Das Skatblatt hat 32 Karten in den Farben Kreuz, Pik, Herz und Karo.
    Jede Farbe hat Ass, Zehn, König, Dame, Bube, 9, 8 und 7.
    Das Ass zählt 11 Augen, die Zehn 10, der König 4, die Dame 3, der Bube 2.
    Die 9, die 8 und die 7 zählen nichts und heißen Luschen.
    Im deutschen Blatt heißen die Farben Eichel, Grün, Rot und Schellen.
skat-rules-rules =
    Alle drei bekommen zehn Karten, und zwei liegen verdeckt als Skat.
    Die Positionen heißen Vorhand, Mittelhand und Hinterhand und wandern reihum.
    Beim Reizen nennt Mittelhand Spielwerte, und Vorhand hält sie oder passt.
    Hat einer von beiden gepasst, reizt Hinterhand gegen den anderen weiter.
    Die Werte sind 18, 20, 22, 23, 24, 27, 30 und so fort, Sprünge sind erlaubt.
    Hat niemand gereizt, darf Vorhand für 18 spielen.
    Passen alle, ist das Spiel eingepasst: Es zählt mit, bringt aber nichts.
    Der Alleinspieler nimmt den Skat auf und drückt zwei Karten.
    Oder er spielt Hand und lässt den Skat ungesehen liegen.
    Die Augen im Skat zählen immer für ihn.
    Dann sagt er ein Farbspiel, Grand oder Null an.
    Die höchsten Trümpfe sind die Buben: Kreuz, Pik, Herz und Karo.
    Im Farbspiel folgen Ass, Zehn, König, Dame, 9, 8 und 7 der Trumpffarbe.
    In derselben Folge gelten die Karten der anderen Farben.
    Im Grand sind nur die Buben Trumpf.
    Im Null gibt es keinen Trumpf, und der Alleinspieler darf keinen Stich machen.
    Dort gilt die Folge Ass, König, Dame, Bube, Zehn, 9, 8, 7.
    Vorhand spielt zum ersten Stich aus, danach, wer den letzten bekommen hat.
    Die ausgespielte Farbe muss bedient werden, und Trumpf mit Trumpf.
    Ein Bube gehört dabei zum Trumpf, nicht zu seiner Farbe.
    Wer nicht bedienen kann, darf stechen oder eine beliebige Karte abwerfen.
    Den Stich bekommt der höchste Trumpf, sonst die höchste Karte der Farbe.
    Mit 61 Augen hat der Alleinspieler gewonnen.
    Eine Partei mit höchstens 30 Augen ist Schneider, ohne Stich ist sie Schwarz.
    Der Spielwert ist der Grundwert mal die Summe aus Spitzen und Stufen.
    Die Grundwerte sind Karo 9, Herz 10, Pik 11, Kreuz 12 und Grand 24.
    Spitzen sind die Trümpfe, die man ab Kreuz Bube lückenlos hat.
    Wem der Kreuz Bube fehlt, der zählt ebenso die fehlenden Trümpfe.
    Der Skat zählt dabei mit, auch im Handspiel.
    Je eine Stufe bringen das Spiel selbst, Hand, Schneider und Schwarz.
    Im Handspiel darf man Schneider, Schwarz oder Ouvert ansagen.
    Jede Ansage schließt die vorigen ein und bringt eine weitere Stufe.
    Wer eine Ansage nicht erfüllt, verliert mit allen angesagten Stufen.
    Bei Ouvert liegen die Karten des Alleinspielers offen.
    Null zählt 23, Null Hand 35, Null Ouvert 46 und Null Ouvert Hand 59.
    Ist das Spiel weniger wert als gereizt, ist es überreizt und verloren.
    Dann zählt das kleinste Vielfache des Grundwerts, das gereicht hätte.
    Ein gewonnenes Spiel bringt seinen Wert und dazu 50 Punkte.
    Ein verlorenes kostet den doppelten Wert und dazu 50 Punkte.
    Dann bekommen die anderen je 40 Punkte, zu viert je 30.
    Eine Turnierliste hat 36 Spiele, zu viert 48.
    Alles Weitere sind Hausregeln.
    Eine Partie ist eine Liste von zwölf Spielen, einstellbar sind 1 bis 48.
    Ein Null unter dem gereizten Wert wird nicht angeboten.
    Wer aufgibt, wird vom Computer vertreten.
    Kontra und Ramsch gibt es nur in der Variante Kneipenskat.
    Ein Gegner darf vor seiner ersten Karte Kontra sagen, das verdoppelt.
    Der Alleinspieler darf vor seiner nächsten Karte mit Re erneut verdoppeln.
    Passen alle, wird Ramsch gespielt: jeder für sich, nur Buben sind Trumpf.
    Den Skat bekommt, wer den letzten Stich macht.
    Wer die meisten Augen hat, verliert so viele Punkte.
    Bleibt jemand ohne Stich, als Jungfrau, zählt das doppelt.
    Wer alle Stiche macht, gewinnt mit diesem Durchmarsch 120 Punkte.
skat-rules-adaptation =
    Hier im Programm reizt oder hältst du mit J, und mit 0 passt du.
    R sagt, was dein Blatt wert ist.
    Tippst du eine Zahl und Eingabe, reizt das Programm für dich bis dahin.
    Die Leertaste nimmt den Skat auf, mit O spielst du Hand.
    Eine Karte spielst oder drückst du mit zwei Tasten.
    Zuerst kommt die Farbe: 1 für Kreuz, 2 für Pik, 3 für Herz, 4 für Karo.
    Dann kommt der Wert: 7, 8, 9, Z für Zehn, B, D, K oder A.
    Dein Spiel sagst du mit einer Ziffer und Eingabe an.
    Dabei sind 1 bis 4 die Farben, 5 ist Grand und 6 Null.
    Ist nur eine Karte erlaubt, genügt die Leertaste.
    Steht der Rest fest, spielt F ihn zu Ende.
    K nennt deine Karten, L den letzten Stich, und S rechnet das Ergebnis vor.
    Die Skatordnung erlaubt nur den Blick auf den letzten Stich.
    Darum zählt M Augen und Karten erst mit, wenn du es einschaltest.
    Am echten Tisch brauchst du Karten, die in Punktschrift markiert sind.
    Sagt jede gespielte Karte an, die Farbe zuerst, und wer den Stich bekommt.
