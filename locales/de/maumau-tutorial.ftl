### Mau-Mau: the guided game. One sentence a line, at most 39 cells; the last line is the task.
### $second is the computer's name. The deal and the moves are fixed.

maumau-tutorial-own =
    Du hast fünf Karten, { $second } auch.
    Wer zuerst alle los ist, gewinnt.
    K nennt deine, die legbaren zuerst.
    Drücke K.
maumau-tutorial-lay =
    Oben liegt Karo 8.
    Darauf passt jedes Karo und jede 8.
    Du tippst erst die Farbe einer Karte:
    1 ist Kreuz, 2 Pik, 3 Herz, 4 Karo.
    Dann folgt ihr Wert, für die 10 ein Z.
    Leg Karo 10: Tippe 4 und dann Z.
maumau-tutorial-eight =
    { $second } wechselt mit einer 10 zu Herz.
    Nach einer 8 muss { $second } aussetzen.
    Leg Herz 8: Tippe 3 und dann 8.
maumau-tutorial-jack =
    Ein Bube passt auf fast jede Karte.
    Mit ihm wünschst du dir eine Farbe.
    Pik Bube ist 2 und B, dann wünsch Pik.
    Tippe 2, B und noch einmal 2.
maumau-tutorial-hint =
    I nennt dir eine Idee und den Grund.
    Fragen kostet nie einen Zug.
    Drücke I.
maumau-tutorial-menu =
    Du kannst auch aus einem Menü wählen.
    Eingabe öffnet es.
    Pfeil runter führt zu jedem Zug.
    Noch einmal Eingabe legt die Karte.
    Drücke Eingabe und wähle Pik Ass.
maumau-tutorial-draw =
    Mau heißt: Du hast nur noch eine Karte.
    Deine Kreuz 7 ist aber nicht legbar.
    Zieh mit der Leertaste.
maumau-tutorial-drawn =
    Das gezogene Ass passt auf das Ass.
    Du darfst es sofort legen.
    Drücke noch einmal die Leertaste.
maumau-tutorial-board =
    B sagt, wer wie viele Karten hat.
    Drücke B.
maumau-tutorial-out =
    Nach einer 7 müsste { $second } zwei ziehen.
    Eine eigene 7 gäbe die Strafe weiter.
    Aber es ist deine letzte Karte.
    Leg Kreuz 7: Tippe 1 und dann 7.
