### "Heute": the tasks of the day. $task is a task's name, and $result how an attempt went.

today-name-vier-gewinnt = Aufgabe
today-name-skat = Skat
today-name-wackelturm = Turm
today-yardstick-name = Computer

## The menu

today-title = Heute
today-for = Heute für { $name }
    .terse = Heute: { $name }
# $days is at least 2. $title is one of the two above.
today-streak = { $days } Tage in Folge.
today-title-streak = { $title }. { today-streak }
    .brief = { $title }. Tag { $days }.
today-entry = { $task } des Tages
    .brief = { $task }
today-entry-begun = { $task } weiterspielen
    .brief = { $task } weiter
today-entry-done = { $task }: { $result }
    .terse = { $task } fertig
today-entry-earlier =
    { $days ->
        [1] { $task } von gestern weiterspielen
       *[other] { $task } von vor { $days } Tagen weiterspielen
    }
    .brief =
        { $days ->
            [1] { $task } von gestern
           *[other] { $task } von vor { $days } Tagen
        }
    .terse = { $task }, älter
# These three name their own keys.
today-copy = K: Ergebnis als Text kopieren
    .terse = K: Kopieren
today-other-name = N: Anderer Name
today-how = H: Hilfe
today-ask-name = Wer spielt? Dann Eingabe.
    .terse = Wer spielt?
today-new-day = Ein neuer Tag hat begonnen.
    .terse = Ein neuer Tag.
today-elsewhere = Das läuft schon in einem anderen Fenster.
    .brief = Läuft in einem anderen Fenster.
    .terse = Läuft woanders.
today-rules =
    Jeder Tag bringt eine Aufgabe zu Vier Gewinnt, ein Spiel Skat und einen Turm.
    Sie sind für alle gleich, ebenso die Gegner.
    Danach erfährst du, wie die Stufe schwer an deiner Stelle abschneidet.
    Es zählt der erste Versuch, jeder weitere ist eine Übung.
    Zurücknehmen geht nicht, und eine Idee wird im Ergebnis vermerkt.
    Du kannst jederzeit aufhören und später weiterspielen.
    Für die Tage in Folge genügt eines der drei, egal wie es ausgeht.
    Deine Statistik und deine Spielstärke bleiben, wie sie sind.

## Playing

# $game is a game's title.
today-ask-known = Kennst du { $game } schon?
    .terse = Schon gespielt?
today-known = Ja, gleich spielen
    .terse = Ja, los
today-unknown = Nein, erst die geführte Partie
    .terse = Nein, lernen
today-puzzle-heading = Die Aufgabe des Tages.
    .terse = Aufgabe des Tages.
today-ramsch = Passen alle, wird Ramsch gespielt.
    .terse = Mit Ramsch.
today-waiting = Stufe schwer spielt noch.
    .terse = Bitte warten.

## Results. $won and $minus are "yes" or "no".

# $amount: the wrong tries. Only `schwer` can fail, since it has just one try.
today-solved =
    { $won ->
        [yes] gelöst
       *[no] ungelöst
    }
today-misses =
    { $amount ->
        [1] ein Fehler
       *[other] { $amount } Fehler
    }
today-result-vier-gewinnt =
    { $amount ->
        [0] { today-solved }
       *[other] { today-solved }, { today-misses }
    }
    .terse =
        { $amount ->
            [0] { today-solved }
           *[other] { today-misses }
        }
# $amount: tournament points, without their sign.
today-points =
    { $minus ->
        [yes] minus { $amount }
       *[no] plus { $amount }
    }
today-result-skat =
    { $amount ->
        [0] 0 Punkte
       *[other] { today-points }
    }
# $amount: one's own turns that the tower survived.
today-fate =
    { $won ->
        [yes] gewonnen
       *[no] verloren
    }
today-result-wackelturm =
    { $amount ->
        [0] im ersten Zug { today-fate }
        [1] { today-fate } nach einem Zug
       *[other] { today-fate } nach { $amount } Zügen
    }
    .brief = { today-fate }
today-hinted = { $result }, mit Idee
    .terse = { $result }
today-own = Du: { $result }.
today-practice = Übung: { $result }.
today-yardstick = Stufe schwer: { $result }.
    .brief = Schwer: { $result }.
today-both = { $own } { $yardstick }

today-way-back = Zurück zu Heute
    .terse = Zu Heute
today-way-again = Noch einmal, als Übung
    .terse = Übung
today-way-review = Partie nachbesprechen
    .terse = Nachbesprechen
today-way-replay = Partie nachspielen
    .terse = Nachspielen
today-way-watch = Partie der Stufe schwer nachspielen
    .brief = Nachspielen: Stufe schwer
    .terse = Stufe schwer

## The line to pass on. It must give away neither a move nor a card.

today-share-start = accessible-games am { $date }.
today-share-task = { $task }: { $text }.
today-share-both = { $own } (Stufe schwer: { $yardstick })
today-share-distance =
    { $points ->
        [1] ein Punkt
       *[other] { $points } Punkte
    }
today-share-lead =
    { $points ->
        [0] gleichauf mit Stufe schwer
       *[other]
            { $behind ->
                [yes] { today-share-distance } hinter Stufe schwer
               *[no] { today-share-distance } vor Stufe schwer
            }
    }
today-copied = In die Zwischenablage kopiert:
    .terse = Kopiert:
today-not-copied = Keine Zwischenablage. Hier der Text:
    .terse = Nicht kopierbar:
