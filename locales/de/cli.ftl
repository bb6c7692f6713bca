### The command line. A complaint is one sentence. $given is what was typed, $flag an option,
### $choices the valid values with commas between them.

cli-version = accessible-games { $version }
cli-help =
    accessible-games: Tischspiele zum Hören und Fühlen.
    Aufrufe:
    accessible-games öffnet das Hauptmenü.
    accessible-games SPIEL beginnt eine Partie.
    Es gibt vier-gewinnt, domino, wackelturm, skull, skat und mau-mau.
    accessible-games --weiter setzt die letzte offene Partie fort.
    accessible-games heute öffnet die Spiele des Tages.
    accessible-games aufgaben öffnet die Aufgaben zu Vier Gewinnt.
    accessible-games diagnose prüft Sprache, Braille und Töne.
    accessible-games tisch SPIEL eröffnet einen Tisch für Gäste im Netz.
    accessible-games beitreten NUMMER setzt dich an einen solchen Tisch.
    Statt der Nummer kannst du die Einladung oder RECHNER:PORT angeben.
    Optionen für eine Partie:
    --spieler Anna,computer:schwer nennt die Plätze und beginnt sofort.
    Die Stufen sind leicht, mittel und schwer, in Vier Gewinnt auch meister.
    Die Stufe passend richtet sich nach deiner Spielstärke.
    --zufall ZAHL mischt bei gleicher Zahl immer gleich.
    --stellung 4453 beginnt Vier Gewinnt nach diesen Zügen.
    Optionen für einen Tisch:
    --spieler Anna,gast,computer hält mit dem Wort gast einen Platz frei.
    --adresse ADRESSE und --port ZAHL sagen, wo der Tisch auf Gäste wartet.
    --internet macht den Tisch über das Internet erreichbar, mit einer Nummer.
    --vermittler RECHNER:PORT nennt den Server, der euch dabei verbindet.
    Mehrere Vermittler trennst du mit Kommas.
    --name NAME ist dein Name beim Beitreten und bei heute.
    --zuschauen lässt dich als Zuhörer beitreten.
    Optionen für die Ausgabe:
    --fenster spielt unter Windows in einem eigenen Fenster statt im Terminal.
    --stimme auto, aus, screenreader, speechd oder pyttsx3
    --braille auto, terminal, screenreader oder brlapi
    --breite ZAHL sagt, wie viele Zellen deine Braillezeile hat.
    --version zeigt die Version, --help diese Hilfe.

## Words that are understood, with spaces between them.

# The digits 0 to 9, as they may stand in a game's title.
cli-words-digits = null eins zwei drei vier fünf sechs sieben acht neun
# What may be typed for the & in a game's title.
cli-words-and = und and
# What may stand for a comma between two players.
cli-words-between-players = und gegen & +

## Complaints

cli-too-long = Der Aufruf ist zu lang, er darf höchstens { $longest } Zeichen haben.
cli-no-window = Die Option --fenster gibt es nur unter Windows, lass sie hier weg.
cli-unknown-flag = Die Option "{ $given }" gibt es nicht, --help nennt alle.
cli-no-value = Nach { $flag } fehlt ein Wert.
cli-misplaced = Die Option { $flag } passt nicht zu diesem Aufruf, --help nennt alle Aufrufe.
cli-needs-table = Die Option { $flag } gehört zum Aufruf tisch, etwa tisch domino { $flag }.
cli-needs-joining = Die Option { $flag } gehört zum Aufruf beitreten.
cli-too-many = Die Angabe "{ $given }" ist zu viel, --help nennt alle Aufrufe.
cli-unknown-game = Das Spiel "{ $given }" gibt es nicht, zur Wahl stehen { $choices }.
cli-no-game = Nach tisch fehlt das Spiel, zur Wahl stehen { $choices }.
cli-resume-alone = --weiter setzt die letzte Partie fort und nimmt weder Spiel noch Spieler an.
cli-bad-choice = { $flag } kennt "{ $given }" nicht, zur Wahl stehen { $choices }.
cli-bad-number = { $flag } braucht eine Zahl von { $least } bis { $most }, nicht "{ $given }".
cli-bad-seed = --zufall braucht eine ganze Zahl, nicht "{ $given }".
cli-bad-table = "{ $given }" ist keine Tischnummer, keine Einladung und keine Adresse der Form RECHNER:PORT.
cli-bad-relays = --vermittler braucht 1 bis { $most } Adressen der Form RECHNER:PORT mit Kommas dazwischen, nicht "{ $given }".
cli-bad-level = Die Stufe "{ $given }" gibt es in diesem Spiel nicht, zur Wahl stehen { $choices }.
cli-level-for-person = Eine Stufe wie in "{ $given }" gibt es nur nach dem Wort computer.
cli-players-need-commas = Bei "{ $given }" fehlt ein Komma zwischen den Spielern, oder ein Name braucht Anführungszeichen.
cli-seat-count =
    { $most ->
        [2] Dieses Spiel braucht genau 2 Spieler, nicht { $count }.
       *[other] Dieses Spiel braucht { $least } bis { $most } Spieler, nicht { $count }.
    }
cli-guest-needs-table = Einen Platz für einen Gast gibt es nur mit dem Aufruf tisch.
cli-table-needs-guest = Ein Tisch braucht bei --spieler mindestens einmal das Wort gast.
cli-name-empty = Ein Name ist leer, er braucht mindestens ein Zeichen.
cli-name-long = Der Name "{ $given }" ist länger als { $longest } Zeichen.
cli-name-unprintable = Der Name "{ $given }" enthält Zeichen, die sich nicht anzeigen lassen.
cli-name-taken = Der Name "{ $given }" kommt doppelt vor.
# $number: which move of the position, from 1.
cli-position-malformed = Zug { $number } der Stellung ist "{ $given }", aber es gibt nur die Spalten 1 bis 7.
cli-position-illegal = Zug { $number } der Stellung geht nicht, denn Spalte { $given } ist voll.
cli-position-over = Mit Zug { $number } der Stellung ist die Partie schon zu Ende.
