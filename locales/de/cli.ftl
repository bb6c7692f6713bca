### The command line. A complaint is one sentence. $given is what was typed, $flag an option,
### $choices the valid values with commas between them.

cli-version = accessible-games { $version }
cli-help =
    accessible-games: Tischspiele zum Hören und Fühlen.
    Aufrufe:
    accessible-games öffnet das Hauptmenü.
    accessible-games SPIEL startet vier-gewinnt, domino, wackelturm oder skull.
    accessible-games --weiter setzt die letzte offene Partie fort.
    accessible-games diagnose prüft Sprache, Braille und Töne.
    accessible-games tisch SPIEL eröffnet einen Tisch für Gäste im Netz.
    accessible-games beitreten RECHNER:PORT setzt dich an einen solchen Tisch.
    Optionen für ein Spiel:
    --spieler Anna,computer:schwer nennt die Plätze und beginnt sofort.
    Die Stufen sind leicht, mittel und schwer, in Vier Gewinnt auch meister.
    --zufall ZAHL mischt bei gleicher Zahl immer gleich.
    --stellung 4453 beginnt Vier Gewinnt nach diesen Zügen.
    Optionen für einen Tisch:
    --spieler Anna,gast,computer hält mit dem Wort gast einen Platz frei.
    --adresse ADRESSE und --port ZAHL sagen, wo der Tisch auf Gäste wartet.
    --name NAME ist dein Name beim Beitreten.
    Optionen für die Ausgabe:
    --stimme auto, aus, screenreader, speechd oder pyttsx3
    --braille auto, terminal, screenreader oder brlapi
    --breite ZAHL nennt die Zellen deiner Braillezeile.
    --version zeigt die Version, --help diese Hilfe.

cli-unknown-flag = Die Option "{ $given }" gibt es nicht, --help nennt alle.
cli-no-value = Nach { $flag } fehlt ein Wert.
cli-misplaced = Die Option { $flag } passt nicht zu diesem Aufruf, --help nennt alle Aufrufe.
cli-too-many = Die Angabe "{ $given }" ist zu viel, --help nennt alle Aufrufe.
cli-unknown-game = Das Spiel "{ $given }" gibt es nicht, zur Wahl stehen { $choices }.
cli-no-game = Nach tisch fehlt das Spiel, zur Wahl stehen { $choices }.
cli-resume-alone = --weiter setzt die letzte Partie fort und nimmt weder Spiel noch Spieler an.
cli-bad-choice = { $flag } kennt "{ $given }" nicht, zur Wahl stehen { $choices }.
cli-bad-number = { $flag } braucht eine Zahl von { $least } bis { $most }, nicht "{ $given }".
cli-bad-seed = --zufall braucht eine ganze Zahl, nicht "{ $given }".
cli-bad-address = "{ $given }" ist keine Adresse der Form RECHNER:PORT.
cli-bad-level = Die Stufe "{ $given }" gibt es in diesem Spiel nicht, zur Wahl stehen { $choices }.
cli-level-for-person = Eine Stufe wie in "{ $given }" gibt es nur nach dem Wort computer.
cli-seat-count =
    { $most ->
        [2] Dieses Spiel braucht genau 2 Spieler, nicht { $count }.
       *[other] Dieses Spiel braucht { $least } bis { $most } Spieler, nicht { $count }.
    }
cli-guest-needs-table = Einen Platz für einen Gast gibt es nur mit dem Aufruf tisch.
cli-table-needs-guest = Ein Tisch braucht bei --spieler mindestens einmal das Wort gast.
cli-name-empty = Ein Name ist leer, er braucht mindestens ein Zeichen.
cli-name-long = Der Name "{ $given }" ist länger als { $longest } Zeichen.
cli-name-unprintable = Der Name "{ $given }" enthält Zeichen, die sich nicht drucken lassen.
cli-name-taken = Der Name "{ $given }" kommt doppelt vor.
# $number: which move of the position, from 1.
cli-position-malformed = Zug { $number } der Stellung ist "{ $given }", aber es gibt nur die Spalten 1 bis 7.
cli-position-illegal = Zug { $number } der Stellung geht nicht, denn Spalte { $given } ist voll.
cli-position-over = Mit Zug { $number } der Stellung ist die Partie schon zu Ende.
