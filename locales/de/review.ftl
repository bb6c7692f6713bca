### The review that every game shares. The games word the moments themselves.

review-whose = Wessen Züge?
review-start = Ich prüfe deine Züge. Q bricht ab.
    .terse = Ich prüfe.
review-progress = { $done } von { $total } Zügen geprüft.
    .terse = { $done } von { $total }.

## Before and after the moments. Only the moves at which there was a choice are counted.

review-no-choice = Du hattest nichts zu entscheiden.
review-no-mistake = Ich finde keinen Fehler.
review-sound =
    { $sound ->
        [one] Einer von { $total } Zügen war in Ordnung.
       *[other] { $sound } von { $total } Zügen waren in Ordnung.
    }
review-unclear =
    { $count ->
        [one] Einen Zug kann ich nicht beurteilen.
       *[other] { $count } Züge kann ich nicht beurteilen.
    }

## The kinds of moment. The game's words for when it was follow.

review-kind-mistake =
    { $total ->
        [one] Ein Fehler.
       *[other] Fehler { $count } von { $total }.
    }
review-kind-good-luck = Glück gehabt.
review-kind-bad-luck = Pech gehabt.
review-kind-praise = Gut gemacht.
# After a mistake that went unpunished.
review-but-lucky = Du hattest aber Glück.
# For a game without rounds. $number counts the player's own turns.
review-own-turn =
    Dein { $number ->
        [1] erster Zug
        [2] zweiter Zug
        [3] dritter Zug
        [4] vierter Zug
        [5] fünfter Zug
        [6] sechster Zug
        [7] siebter Zug
        [8] achter Zug
        [9] neunter Zug
        [10] zehnter Zug
        [11] elfter Zug
        [12] zwölfter Zug
        [13] dreizehnter Zug
        [14] vierzehnter Zug
        [15] fünfzehnter Zug
        [16] sechzehnter Zug
        [17] siebzehnter Zug
        [18] achtzehnter Zug
        [19] neunzehnter Zug
        [20] zwanzigster Zug
        [21] einundzwanzigster Zug
       *[other] Zug Nummer { $number }
    }.

## Below each moment

review-way-on =
    { $last ->
        [yes] B: Stellung. N: üben. Eingabe: fertig.
       *[no] B: Stellung. N: üben. Eingabe: weiter.
    }
    .full =
        { $last ->
            [yes] B zeigt die Stellung vor dem Zug, mit N übst du ab dort. Eingabe beendet die Nachbesprechung.
           *[no] B zeigt die Stellung vor dem Zug, mit N übst du ab dort. Weiter mit Eingabe.
        }
    .brief = B: Stellung. N: üben. Sonst Eingabe.
    .terse = B zeigt, N übt.
review-help = Hilfe: Tasten
review-key-next = Nächster Moment
    .terse = Weiter
review-key-back = Voriger Moment
review-key-practise = Ab hier üben

## Playing on from a moment

review-practice-begins = Diese Übung wird nicht gespeichert.
    .terse = Nur eine Übung.
review-practice-redealt = Was verdeckt war, ist neu gemischt.
    .terse = Rest neu gemischt.
review-practice-way-back = N führt zurück zur Nachbesprechung.
    .terse = Zurück mit N.
# Follows the result, as the title of a menu.
review-practice-over = Noch einmal?
    .terse = Noch mal?
review-practice-again = Noch einmal üben
review-return = Zur Nachbesprechung
    .terse = Übung beenden
