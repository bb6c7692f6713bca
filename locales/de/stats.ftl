### The menu "Statistik": figures, finished games and their transcripts.

stats-title = Statistik
stats-figures = Siege und Serien
stats-games = Beendete Partien
stats-none = Noch keine Partie ist beendet.
stats-whose = Wessen Siege und Serien?

## The figures of one person, in one game, at the level of the strongest computer

stats-heading = { $name }, { $game }, { $level }:
    .brief = { $game }, { $level }:
# In place of a level.
stats-people-only = ohne Computer
stats-played =
    { $played ->
        [one] Eine Partie
       *[other] { $played } Partien
    } gespielt, { $won ->
        [0] keine
        [one] eine
       *[other] { $won }
    } gewonnen.
    .brief = { $played } Partien, { $won } Siege.
stats-count =
    { $count ->
        [one] eine Partie
       *[other] { $count } Partien
    }
stats-drawn = Unentschieden: { stats-count }.
stats-streak = Siege in Folge: jetzt { $now }, Rekord { $best }.
stats-undone = Mit Zurücknehmen: { stats-count }.
stats-hinted = Mit Ideen: { stats-count }.

## A finished game

stats-which = Welche beendete Partie?
stats-with-undo = Mit Zurücknehmen gespielt.
stats-with-hints = Mit Ideen gespielt.
stats-step = Zug für Zug nachspielen
stats-export = Als Textdatei speichern
stats-exported =
    Die Textdatei ist gespeichert.
    Sie heißt { $file }.
    Sie liegt im Ordner { $folder }.
# $cause is a whole sentence.
stats-not-exported =
    Die Textdatei ist nicht gespeichert.
    { $cause }
    Es geht um den Ordner { $folder }.

## Headings within a transcript

stats-account = Verlauf:
stats-account-of = Verlauf, wie { $who } ihn kennt:
stats-last-position = Am Ende:
