### The help, the frame of the rule pages and that of the guided games.
### Prose has one sentence a line.

help-title = Hilfe und Spielregeln
    .terse = Hilfe und Regeln
help-for = Hilfe zu { $game }
    .terse = Hilfe: { $game }
help-guided = Geführte Partie
help-rules-of = Spielregeln: { $game }
    .terse = Regeln: { $game }
help-part-introduction = Einleitung
help-part-material = Material
help-part-rules = Regeln
help-part-adaptation = Blind spielen

help-basics-title = Bedienung
help-basics =
    Pfeil runter liest die nächste Zeile.
    Pfeil hoch liest die Zeile davor.
    Im Menü wählt Eingabe den Eintrag.
    Seine Ziffer wählt ihn sofort.
    Escape oder Q führt zurück.
    W wiederholt die letzte Antwort.
    Im Spiel zeigt Eingabe deine Züge.
    H nennt dort alle Tasten.
    Fragen kostet nie einen Zug.
    Es gibt keinen Zeitdruck.
    Jeder Zug wird gleich gespeichert.
    Steuerung T hilft, wenn es stumm ist.
    Alt F4 schließt das Fenster.
    Steuerung C beendet im Terminal.

help-guide-welcome =
    Willkommen. Pfeil runter liest weiter.
    Diese Partie spielen wir gemeinsam.
    Ich erkläre dir jeden Schritt.
    Die letzte Zeile sagt, was zu tun ist.
help-guide-leave = Geführte Partie verlassen
    .terse = Verlassen
help-guide-good = Gut gemacht.
help-guide-other-move = Erlaubt, aber wir üben etwas anderes.
    .terse = Noch nicht.
help-guide-end =
    Das war die geführte Partie.
    Im Spiel nennt H dir alle Tasten.
