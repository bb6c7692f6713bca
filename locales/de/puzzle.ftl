### Puzzles, in any game that has them. $kind is the game's name for a kind of puzzle.

# These entries name their own keys.
puzzle-entry = A: Aufgaben lösen
puzzle-entry-table = A: Mit einer Aufgabe beginnen
    .terse = A: Mit Aufgabe
puzzle-entry-chosen = A: Aufgabe: { $kind }
    .terse = A: { $kind }
puzzle-other-name = N: Anderer Name
puzzle-how = R: So gehen die Aufgaben
    .terse = R: Regeln

puzzle-title = Aufgaben für { $name }
    .terse = Aufgaben: { $name }
puzzle-kind = { $kind }, { $solved } von { $count }
    .full = { $kind }, { $solved } von { $count } gelöst
    .terse = { $kind }: { $solved }
puzzle-ask-name = Wer löst die Aufgaben? Dann Eingabe.
    .terse = Wer löst?
puzzle-ask-kind = Welche Art von Aufgabe?
    .terse = Welche Art?
puzzle-none = Keine, von Anfang an
    .terse = Keine

puzzle-number = Aufgabe { $number } von { $count }.
    .terse = Aufgabe { $number }.
puzzle-look = P und B zeigen das Brett.
    .terse = P zeigt das Brett.
puzzle-more-hint = Noch einmal I verrät den Zug.
    .terse = I verrät den Zug.
puzzle-again = Versuch es noch einmal.
    .terse = Noch mal.
puzzle-key-next = Nächste Aufgabe
puzzle-leave = Zur Übersicht
puzzle-solved = Gelöst! Noch eine Aufgabe?
    .terse = Gelöst! Noch eine?
puzzle-all-solved = Du hast alle dieser Art gelöst.
    .terse = Alle gelöst.
puzzle-next = Ja, die nächste
puzzle-enough = Nein, zur Übersicht
    .terse = Nein, genug
