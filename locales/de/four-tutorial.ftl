### Vier Gewinnt: the guided game. One sentence a line, at most 39 cells (a number takes one
### more); the last line is the task. $second is the computer's name. The moves are fixed,
### so the columns and rows named here must stay as they are.

four-tutorial-drop =
    Das Brett steht aufrecht vor dir.
    Es hat 7 Spalten und 6 Reihen.
    Ihr werft abwechselnd Steine hinein.
    Vier eigene in einer Linie gewinnen.
    Eine Ziffer wählt die Spalte.
    Wirf in die Mitte: Drücke 4.
four-tutorial-repeat =
    Dein Stein fiel nach unten, Reihe 1.
    Der von { $second } liegt darauf, Reihe 2.
    W wiederholt, was zuletzt kam.
    Drücke W.
four-tutorial-menu =
    Du kannst auch aus einem Menü wählen.
    Eingabe öffnet es.
    Pfeil runter führt zur Spalte.
    Noch einmal Eingabe wirft den Stein.
    Drücke Eingabe und wähle Spalte 7.
four-tutorial-board =
    Du musst dir nicht alles merken.
    B liest jede Spalte von unten vor.
    Fragen kostet nie einen Zug.
    Drücke B.
four-tutorial-stack =
    Noch einmal B liest die Reihen vor.
    Mit Pfeil runter liest du Zeilen nach.
    Eine Linie darf senkrecht sein.
    Stapele deine Steine: Drücke 7.
four-tutorial-table =
    Hast du den letzten Zug verpasst?
    T nennt ihn und sagt, wer dran ist.
    Drücke T.
four-tutorial-block =
    { $second } hat drei Steine übereinander.
    Ein vierter in Spalte 4 gewinnt.
    Das ist eine Drohung.
    Blocke sie: Drücke 4.
four-tutorial-own =
    Gut geblockt.
    Auch { $second } passt auf und blockt dich.
    K nennt deine eigenen Steine.
    Drücke K.
four-tutorial-pair =
    Linien gehen auch waagerecht.
    Und schräg, als Diagonale.
    In Reihe 1 ist neben Spalte 4 Platz.
    Baue dort an: Drücke 3.
four-tutorial-diagram =
    P zeigt das Brett als Punktbild.
    Jede Reihe ist eine Zeile zum Tasten.
    Die Legende steht darunter.
    Drücke P.
four-tutorial-hint =
    Weißt du einmal nicht weiter?
    I nennt dir eine Idee und den Grund.
    Drücke I.
four-tutorial-trap =
    Drei Steine, beide Enden frei:
    Das ist eine Doppeldrohung.
    { $second } kann nur ein Ende blocken.
    Stelle die Falle: Drücke 5.
four-tutorial-win =
    { $second } blockt rechts, links bleibt frei.
    Mach die Vier voll: Drücke 2.
