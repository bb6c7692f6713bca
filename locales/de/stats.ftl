### The menu "Statistik": figures, ratings, finished games and their transcripts.

stats-title = Statistik
stats-figures = Siege und Serien
    .terse = Siege, Serien
stats-games = Beendete Partien
    .terse = Partien
stats-strength = Spielstärke
stats-none = Noch keine Partie ist beendet.
    .terse = Noch keine Partie.
stats-none-counted = Bisher zählt keine Partie.
    .full = Bisher zählt keine Partie. Übungen zählen nicht, und auch keine Partie, in der nur Computer spielen.
    .terse = Noch zählt keine.
stats-whose = Wessen Siege und Serien?
    .terse = Wessen Siege?

## The figures of one person, in one game, at the level of the strongest computer opponent.
## "Siege" are always whole games.

stats-heading = { $name }, { $game }, { $level }:
    .brief = { $game }, { $level }:
    .terse = { $game }, { $level }:
# In place of a level.
stats-people-only = gegen Menschen
    .terse = Menschen
stats-played =
    { $played ->
        [one] Eine Partie
       *[other] { $played } Partien
    } gespielt, { $won ->
        [0] keine
        [one] eine
       *[other] { $won }
    } gewonnen.
    .brief = Siege: { $won } von { $played }.
stats-count =
    { $count ->
        [one] eine Partie
       *[other] { $count } Partien
    }
stats-drawn = Unentschieden: { stats-count }.
    .terse = Remis: { $count }.
stats-streak = Siege in Folge: jetzt { $now }, Rekord { $best }.
    .terse = Serie { $now }, Rekord { $best }
stats-undone = Mit Zurücknehmen: { stats-count }.
    .terse = Zurückgenommen: { $count }
stats-hinted = Mit Ideen: { stats-count }.
    .terse = Mit Ideen: { $count }.

## A person's rating in one game, told by the computer's levels.

stats-whose-strength = Wessen Spielstärke?
stats-none-rated = Dafür zählt bisher keine Partie.
    .full = Für die Spielstärke zählt bisher keine Partie. Sie muss ohne Ideen und ohne Zurücknehmen gespielt sein.
    .terse = Noch zählt keine.
stats-strength-heading = { $name }, { $game }:
    .terse = { $game }:
stats-grade-beginner = Noch unter Stufe leicht.
    .terse = Noch unter leicht.
stats-grade-below = Fast so stark wie Stufe { $level }.
    .terse = Fast wie { $level }.
stats-grade-at = Etwa so stark wie Stufe { $level }.
    .terse = Etwa wie { $level }.
stats-grade-above = Etwas stärker als Stufe { $level }.
    .terse = Etwas über { $level }.
stats-trend-up = Zuletzt ging es aufwärts.
    .terse = Zuletzt aufwärts.
stats-trend-even = Zuletzt etwa gleich geblieben.
    .terse = Zuletzt gleich.
stats-trend-down = Zuletzt ging es abwärts.
    .terse = Zuletzt abwärts.
stats-basis = Geschätzt aus { $count } Partien.
    .terse = Aus { $count } Partien.
stats-basis-unsure =
    Noch unsicher, nach { $count ->
        [one] einer Partie
       *[other] { $count } Partien
    }.
    .terse = Noch unsicher.
# At the end of a game. The grade follows.
stats-strength-first = Erste Spielstärke für { $who }:
    .you = Deine erste Spielstärke:
    .terse = { $who }, Spielstärke:
    .you-terse = Deine Spielstärke:
stats-strength-risen = Die Spielstärke von { $who } ist gestiegen:
    .you = Deine Spielstärke ist gestiegen:
    .terse = { $who } steigt auf:
    .you-terse = Du steigst auf:

## A finished game

stats-which = Welche beendete Partie?
    .terse = Welche Partie?
stats-with-undo = Mit Zurücknehmen gespielt.
    .full = In dieser Partie wurde ein Zug zurückgenommen.
    .terse = Mit Zurücknehmen.
stats-with-hints = Mit Ideen gespielt.
    .full = In dieser Partie wurde nach einer Idee gefragt.
    .terse = Mit Ideen.
stats-step = Zug für Zug nachspielen
    .terse = Nachspielen
stats-export = Als Textdatei speichern
    .terse = Als Textdatei
stats-sheet = Liste als Tabelle speichern
    .terse = Als Tabelle
stats-exported =
    Die Datei ist gespeichert.
    Sie heißt { $file }.
    Sie liegt im Ordner { $folder }.
# $cause is a whole sentence.
stats-not-exported =
    Die Datei ist nicht gespeichert.
    { $cause }
    Es geht um den Ordner { $folder }.

## Headings within a transcript

stats-account = Verlauf:
stats-account-of = Verlauf, wie { $who } ihn kennt:
stats-account-public = Verlauf, wie Zuhörer ihn kennen:
stats-last-position = Am Ende:
