### Skat: the guided game. One sentence a line, at most 39 cells; the last line is the task.
### $second and $third are the computers' names. The deal and the moves are fixed.
### In Skat "drücken" means to discard, so a key is "getippt".

skat-tutorial-own =
    Im Skat spielt einer gegen zwei.
    Wer allein spielt, braucht 61 Augen.
    Ass zählt 11, Zehn 10 und König 4.
    Dame zählt 3 und Bube 2.
    K nennt deine zehn Karten.
    Tippe K.
skat-tutorial-worth =
    Du hast zwei Buben und viel Herz.
    Mit Herz als Trumpf ist das stark.
    Wer am höchsten reizt, darf spielen.
    R sagt, wie hoch du reizen kannst.
    Tippe R.
skat-tutorial-hold =
    Du hast die zwei höchsten Buben.
    Das heißt: mit 2, Spiel 3.
    Herz zählt 10, also reicht es bis 30.
    { $second } hat 18 gesagt.
    Halte mit J.
skat-tutorial-take =
    Beide haben gepasst, du spielst.
    Zwei Karten liegen verdeckt: der Skat.
    Nimm ihn mit der Leertaste auf.
skat-tutorial-discard =
    Zwei Karten musst du wieder drücken.
    Ihre Augen zählen für dich.
    Du tippst erst die Farbe einer Karte:
    1 ist Kreuz, 2 Pik, 3 Herz, 4 Karo.
    Dann folgt ihr Wert, für die 10 ein Z.
    Drück Pik 10: Tippe 2 und dann Z.
skat-tutorial-second =
    Karo 7 würde keinen Stich machen.
    Drück sie: Tippe 4 und dann 7.
skat-tutorial-declare =
    Jetzt sagst du dein Spiel an.
    1 bis 4 macht eine Farbe zum Trumpf.
    Bei 5, Grand, sind es nur die Buben.
    Bei 6, Null, willst du keinen Stich.
    Spiel Herz: Tippe 3, dann Eingabe.
skat-tutorial-lead =
    Die vier Buben sind die besten Trümpfe.
    Dann folgt Herz, vom Ass abwärts.
    Auf Trumpf müssen alle Trumpf geben.
    Das nennt man bedienen.
    Spiel Kreuz Bube: Tippe 1 und B.
skat-tutorial-last =
    Die höchste Karte bekommt den Stich.
    L nennt den letzten noch einmal.
    Tippe L.
skat-tutorial-draw =
    Wer den Stich hat, spielt aus.
    Zwei Trümpfe sind noch draußen.
    Hol sie mit Pik Bube: Tippe 2 und B.
skat-tutorial-menu =
    Jetzt kann niemand mehr stechen.
    Du kannst auch aus einem Menü wählen.
    Pfeil runter führt dort zu jeder Karte.
    Öffne es mit Eingabe, wähle Kreuz Ass.
skat-tutorial-lose =
    Einen Stich musst du abgeben.
    Die 8 kostet dich keine Augen.
    Spiel Kreuz 8: Tippe 1 und 8.
skat-tutorial-hint =
    { $second } hat Pik ausgespielt.
    I nennt dir eine Idee und den Grund.
    Tippe I.
skat-tutorial-trump =
    Du hast kein Pik und darfst stechen.
    Jeder Trumpf schlägt das Pik Ass.
    Nimm Herz Ass: Tippe 3 und A.
skat-tutorial-rest =
    Alle übrigen Stiche gehören dir.
    Das Programm spielt sie für dich.
    Tippe F.
