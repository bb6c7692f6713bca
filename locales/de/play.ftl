### What is said alike in all games. $who is a player.

## Starting

# $items: the players, in the order of their turns.
play-opening = { $game }: { $items }.
    .full = { $game }. Es spielen: { $items }.
play-player = { $who }
    .you = du
# Where names begin alike, and their short forms are numbered.
play-short-name = { $short } ist kurz für { $name }.
play-resumed = { $game } geht weiter.

## Waiting

# Follows a line that stays until Enter.
play-hold = Weiter mit Eingabe.
    .brief = Eingabe.
play-hand-over = Tastatur an { $who }. Dann Eingabe.
    .brief = Tastatur an { $who }.
play-thinking = { $who } denkt nach.
play-skipping = Die anderen spielen zu Ende.

## Refusals

play-way-help = H ist die Hilfe.
play-way-enter = Drücke Eingabe.
play-enter-first = Erst Eingabe, dann geht es weiter.
play-not-your-turn = Bitte warten, { $who } ist dran.
    .you = Der Computer zieht für dich.
play-only-listening = Du hörst nur zu. H ist die Hilfe.
play-no-route = Hier liegt nichts zum Spielen.
play-shortcut-off = Das wäre zu hören. Wähle mit Eingabe.
play-type-again = Tippe den Zug neu.
play-cancelled = Abgebrochen.
# A distant table has not answered the move yet.
play-sent = Der Zug ist unterwegs.
play-overtaken = Die Lage ist neu. Zug nicht gespielt.

## Queries

# $move: the first line of the last move.
play-last = Zuletzt: { $move }
    .brief = { $move }
# $heading: the first line of the next reading of the board.
play-next-reading = Noch mal B: { $heading }
    .full = Noch einmal B: { $heading }
    .brief = B: { $heading }
play-history-start = Anfang des Verlaufs.
play-history-end = Ende des Verlaufs.
# Games won in a series. $items is built from play-tally-part.
play-tally = Siege: { $items }.
play-tally-part = { $who } { $wins }
    .you = du { $wins }
play-tally-draws =
    { $count ->
        [one] Einmal unentschieden.
       *[other] { $count } mal unentschieden.
    }
play-hint-wait = Einen Moment, ich überlege.

## The key table. Each line follows its key, as in "S: Spielstand".

play-help = Hilfe: Tasten und Regeln
play-rules = Spielregeln
play-key-menu = Mögliche Züge
play-key-table = Tisch, wer ist dran?
play-key-score = Spielstand
play-key-diagram = Punktbild
play-key-history = Verlauf
play-key-earlier = Eine Ansage zurück
play-key-later = Eine Ansage vor
play-key-hint = Idee für den Zug
play-key-undo = Zug zurücknehmen
play-key-help = Hilfe
play-key-pause = Pause
play-key-repeat = Wiederholen
play-key-voice = Stimme suchen
play-keyname-enter = Eingabe
play-keyname-escape = Escape
play-keyname-f1 = F1
play-keyname-voice = Steuerung und T
play-keyname-question = Fragezeichen
play-keyname-comma = Komma
play-keyname-stop = Punkt
play-keyname-left = Pfeil links
play-keyname-right = Pfeil rechts

## Pause and resigning

play-pause = Pause
play-go-on = Weiterspielen
play-resign = Aufgeben
play-to-main = Zum Hauptmenü
play-resign-question = { $who }, wirklich aufgeben?
    .you = Wirklich aufgeben?
play-resign-no = Nein, weiterspielen
play-resign-yes = Ja, aufgeben
play-resigned = { $who } gibt auf.
    .you = Du gibst auf.
play-taken-over = Der Computer spielt für { $who }.
    .you = Der Computer spielt für dich.
play-out = Ausgeschieden. Weiter zuhören?
play-follow = Zug für Zug zuhören
play-skip = Gleich zum Ergebnis

## Undo

play-undone = { $who } nimmt den Zug zurück.
    .brief = { $who } nimmt zurück.
    .you = Zug zurückgenommen.
# $who must agree; $asker wants to take a move back.
play-undo-question = { $who }, darf { $asker } zurücknehmen?
    .you = Darf { $asker } den Zug zurücknehmen?
play-undo-no = Nein, der Zug bleibt
play-undo-yes = Ja, zurücknehmen
play-undo-asked = Die anderen werden gefragt.
play-undo-nothing = Kein Zug zum Zurücknehmen.
play-undo-secret = Kein Zurück: Geheimes kam heraus.
    .full = Zurücknehmen geht nicht, denn seit dem Zug ist Geheimes herausgekommen.
play-undo-fall = Kein Zurück: Ein Einsturz zählt.
    .full = Zurücknehmen geht nicht, denn ein Einsturz zählt.
play-undo-declined = Abgelehnt, der Zug bleibt.
play-undo-overtaken = Zu spät, der Zug bleibt.

## Secrets for the braille display alone, when there is no direct way to it

play-no-braille-why = Die Braillezeile ist nicht erreichbar.
play-no-braille = Kein Braille. Geheimes offen zeigen?
    .full = Soll Geheimes gedruckt und gesprochen werden?
play-no-braille-no = Nein, noch warten
play-no-braille-yes = Ja, drucken und sprechen

## The end. Only this menu may say "Revanche".

play-won = { $who } hat gewonnen.
    .you = Du hast gewonnen.
# The computer has won in the seat that $who gave up.
play-won-for = Der Ersatz für { $who } gewinnt.
    .you = Dein Ersatz hat gewonnen.
# $own: whether the listener is among the $count winners.
play-shared-win =
    { $own ->
        [yes] Du teilst dir den Sieg.
       *[no] { $count } teilen sich den Sieg.
    }
play-winners = Gewonnen haben: { $items }.
play-lost = { $who } hat verloren.
    .you = Du hast verloren.
play-draw = Unentschieden.
play-rematch = Revanche?
play-rematch-yes = Ja, noch eine Partie
play-rematch-no = Nein, zum Hauptmenü
play-rematch-wait = Warte auf die nächste Partie.
play-review = Partie nachbesprechen
play-review-start = Ich prüfe die Züge. Escape bricht ab.
play-review-progress = Zug { $done } von { $all } geprüft.
play-review-stopped = Nachbesprechung abgebrochen.
play-review-clean = Kein Zug hat das Ergebnis geändert.
