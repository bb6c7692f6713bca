### Wackelturm: the guided game. One sentence a line, at most 39 cells (a number takes one more);
### the last line is the task. $second is the computer's name. The moves are fixed, so the layers,
### sides and feels named here must stay as they are.

tower-tutorial-board =
    Vor dir steht ein Turm aus Holzblöcken.
    Je drei bilden eine Schicht.
    Sie heißen links, Mitte und rechts.
    Schicht 1 liegt ganz unten.
    B liest den Turm von oben vor.
    Drücke B.
tower-tutorial-tap =
    Je Zug wandert ein Block nach oben.
    Wer den Turm umwirft, verliert.
    Prüfe darum erst, wie ein Block sitzt.
    Tippe zum Klopfen Schicht und Seite.
    Drücke 3 und dann L für links.
tower-tutorial-bearing =
    Dieser Block trägt Last.
    Ihn zu ziehen wäre gefährlich.
    Du darfst dreimal je Zug klopfen.
    Drücke 3 und dann M für Mitte.
tower-tutorial-pull =
    Ein lockerer Block gleitet leicht.
    Die Leertaste zieht ihn heraus.
    Drücke die Leertaste.
tower-tutorial-place =
    Der Block kommt oben auf den Turm.
    L, M oder R wählt die Stelle.
    Noch steht der Turm gerade.
    Drücke M.
tower-tutorial-spare =
    { $second } hat einen festen Block gezogen.
    Der nahm den Turm nach links mit.
    Die Neigung reicht von 1 bis 5.
    Aus der obersten Schicht zieht niemand.
    K nennt, was sich ziehen lässt.
    Drücke K.
tower-tutorial-menu =
    Jeder Zug geht auch über ein Menü.
    Eingabe öffnet es und wählt aus.
    Pfeil runter führt zum Eintrag.
    Erst kommt die Schicht, dann der Block.
    Wähle so: Schicht 4 Mitte klopfen.
tower-tutorial-infer =
    Hier trägt die Mitte.
    Dann sind die Seiten oft locker.
    Später klopfst du mit A an alle drei.
    Drücke 4 und dann R für rechts.
tower-tutorial-finds =
    Das Programm merkt sich lockere Blöcke.
    F nennt dir diese Funde.
    Drücke F.
tower-tutorial-diagram =
    P zeigt den Turm als Punktbild.
    Lockere Blöcke sind darin markiert.
    Drücke P.
tower-tutorial-gaps =
    Eine Schicht braucht ihre Mitte.
    Sonst braucht sie beide Seiten.
    In Schicht 4 bleibt die Mitte.
    Du kannst also rechts ziehen.
    Drücke die Leertaste.
tower-tutorial-fill =
    Die oberste Schicht wird erst gefüllt.
    Nur rechts ist noch frei.
    Drücke R.
tower-tutorial-hint =
    { $second } zog, ohne zu klopfen.
    Jetzt wackelt der Turm.
    Nun ist ein fester Block gefährlich.
    I nennt dir eine Idee und den Grund.
    Drücke I.
tower-tutorial-follow =
    Folge der Idee.
    Drücke 5 und dann M.
tower-tutorial-dare =
    Locker, den kannst du wagen.
    Drücke die Leertaste.
tower-tutorial-steady =
    Jede zweite Schicht liegt quer.
    Dort ist links vorn und rechts hinten.
    Die Neigung nach hinten beträgt 3.
    Ein Block vorn gleicht das aus.
    Drücke L.
