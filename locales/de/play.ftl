### What is said alike in all games. $who is a player.

## Starting

# $items: the players, in the order of their turns.
play-opening = { $game }: { $items }.
    .full = { $game }. Es spielen: { $items }.
play-player = { $who }
    .you = du
# Where names begin alike, and their short forms are numbered.
play-short-name = { $short } ist kurz für { $name }.
    .terse = { $short }: { $name }
play-resumed = { $game } geht weiter.
    .terse = Es geht weiter.

## Waiting

# Follows a line that stays until Enter.
play-hold = Weiter mit Eingabe.
    .brief = Eingabe.
play-hand-over = Tastatur an { $who }. Dann Eingabe.
    .brief = Tastatur an { $who }.
# Before the first hand-over, unless secrets go to the braille display alone.
play-headphones = Geheimes ist zu hören. Nehmt Kopfhörer.
    .terse = Nehmt Kopfhörer.
play-thinking = { $who } denkt nach.
    .terse = { $who } denkt.
# In place of "ist dran", while the computer plays for $who.
play-stood-in = Der Computer spielt für { $who }.
    .terse = Ersatz für { $who }.
    .you = Du wirst vertreten. N: selbst spielen.
    .you-terse = Ersatz. N: selbst.
    .you-full = Du wirst vertreten. Mit N spielst du wieder selbst.
# And while nobody could move at the seat of $who.
play-away = Warten auf { $who }.
# The name under which its moves are told to whom it plays for.
play-stand-in = Ersatz
play-skipping = Die anderen spielen zu Ende.
    .terse = Bitte warten.

## Refusals

play-way-help = H ist die Hilfe.
    .terse = H hilft.
play-way-enter = Drücke Eingabe.
    .terse = Eingabe.
play-enter-first = Erst Eingabe, dann geht es weiter.
    .terse = Erst Eingabe.
play-not-your-turn = Bitte warten, { $who } ist dran.
    .you = Der Computer zieht für dich.
    .terse = { $who } ist dran.
    .you-terse = Der Computer zieht.
play-only-listening = Du hörst nur zu. H ist die Hilfe.
    .terse = Du hörst nur zu.
play-no-route = Hier liegt nichts zum Spielen.
    .terse = Hier geht kein Zug.
play-outdated = Das war ein früherer Stand.
    .terse = Früherer Stand.
play-shortcut-off = Das wäre zu hören. Wähle mit Eingabe.
    .terse = Wähle mit Eingabe.
play-type-again = Tippe den Zug neu.
    .terse = Von vorn.
play-cancelled = Abgebrochen.
# A distant table has not answered the move yet.
play-sent = Der Zug ist unterwegs.
    .terse = Zug unterwegs.
play-still-sending = Dein letzter Zug ist noch unterwegs.
    .terse = Zug noch unterwegs.
play-overtaken = Zug nicht gespielt: Die Lage ist neu.
    .terse = Nicht gespielt.

## Queries

# $move: the first line of the last move.
play-last = Zuletzt: { $move }
# Stands above that line where both do not fit.
play-last-heading = Zuletzt:
# $heading: the first line of the reading that $key gives next.
play-next-reading = Noch mal { $key }: { $heading }
    .full = Noch einmal { $key }: { $heading }
    .brief = { $key }: { $heading }
play-history-start = Anfang des Verlaufs.
    .terse = Davor war nichts.
play-history-end = Ende des Verlaufs.
# Games won in a series. $items is built from play-tally-part.
play-tally = Siege: { $items }.
play-tally-part = { $who } { $wins }
    .you = du { $wins }
play-tally-draws = Unentschieden: { $count }.
play-hint-wait = Einen Moment, ich überlege.
    .terse = Ich überlege.

## The key table. Each line follows its key, as in "S: Spielstand".

play-help = Hilfe: Tasten und Regeln
    .terse = Tasten und Regeln
play-rules = Spielregeln
play-key-menu = Mögliche Züge
    .terse = Züge
play-key-table = Tisch, wer ist dran?
    .terse = Wer ist dran?
play-key-score = Spielstand
play-key-diagram = Punktbild, mit Pfeilen erkunden
    .terse = Punktbild
play-key-history = Verlauf
play-key-earlier = Eine Ansage zurück
    .terse = Zurücklesen
play-key-later = Eine Ansage weiter
    .terse = Weiterlesen
play-key-hint = Idee für den Zug
play-key-undo = Zug zurücknehmen
play-key-skip = Weiter bis zum eigenen Zug
    .terse = Zu deinem Zug
play-key-verbosity = Umfang der Ansagen
    .terse = Umfang
play-key-help = Hilfe
play-key-pause = Pause
play-key-repeat = Wiederholen
play-key-voice = Stimme wählen
    .terse = Stimme
# $all names every key that does it.
play-keynames = { $all }
    .terse = { $first }
play-keyname-enter = Eingabe
play-keyname-escape = Escape
play-keyname-f1 = F1
play-keyname-voice = Steuerung T
play-keyname-question = Fragezeichen
play-keyname-comma = Komma
play-keyname-stop = Punkt
play-keyname-home = Pos1
play-keyname-end = Ende
play-keyname-page-up = Bild hoch
play-keyname-page-down = Bild runter
play-keyname-left = Pfeil links
play-keyname-right = Pfeil rechts

## Pause and resigning

play-pause = Pause
play-go-on = Weiterspielen
play-resign = Aufgeben
play-to-main = Zum Hauptmenü
play-resign-question = { $who }, wirklich aufgeben?
    .you = Wirklich aufgeben?
    .terse = { $who }, aufgeben?
    .you-terse = Wirklich aufgeben?
play-resign-no = Nein, weiterspielen
    .terse = Weiterspielen
play-resign-yes = Ja, aufgeben
play-resigned = { $who } gibt auf.
    .you = Du gibst auf.
play-taken-over = Der Computer spielt für { $who }.
    .you = Der Computer spielt für dich.
    .terse = Ersatz für { $who }.
    .you-terse = Ersatz für dich.
play-out = Ausgeschieden. Weiter zuhören?
    .terse = Raus. Zuhören?
play-gave-up = Aufgegeben. Weiter zuhören?
    .terse = Weiter zuhören?
play-follow = Zug für Zug zuhören
    .terse = Zuhören
play-skip = Gleich zum Ergebnis
    .terse = Zum Ergebnis

## Undo

play-undone = { $who } nimmt den Zug zurück.
    .brief = { $who } nimmt zurück.
    .you = Zug zurückgenommen.
    .terse = { $who }: Zug zurück.
    .you-terse = Zug zurück.
# $who must agree; $asker wants to take a move back.
play-undo-question = { $who }, darf { $asker } zurücknehmen?
    .brief = { $who }, darf { $asker } zurück?
    .you = Darf { $asker } den Zug zurücknehmen?
    .you-brief = Darf { $asker } zurücknehmen?
    .terse = { $who }: { $asker } zurück?
    .you-terse = Darf { $asker } zurück?
play-undo-no = Nein, der Zug bleibt
    .terse = Nein, Zug bleibt
play-undo-yes = Ja, zurücknehmen
play-undo-asked = Die anderen werden gefragt.
    .terse = Anfrage läuft.
# The question was withdrawn before it was answered here.
play-undo-closed = Die Frage von { $asker } ist erledigt.
    .full = Die Frage von { $asker } hat sich erledigt.
    .terse = Frage erledigt.

## Why there is no undo. A game words its own barriers as <texts>-undo-<barrier>.

play-no-undo-nothing = Kein Zug zum Zurücknehmen.
    .terse = Kein Zug zurück.
play-no-undo-secret = Kein Zurück: Geheimes kam heraus.
    .terse = Kein Zurück mehr.
    .full = Zurücknehmen geht nicht, denn seit dem Zug ist Geheimes herausgekommen.
play-no-undo-declined = Abgelehnt, der Zug bleibt.
    .terse = Abgelehnt.
play-no-undo-overtaken = Zu spät, der Zug bleibt.
    .terse = Zu spät.
play-no-undo-other = Dieser Zug lässt sich nicht zurücknehmen.
    .brief = Kein Zurück bei diesem Zug.
    .terse = Kein Zurück mehr.

## The test of the display before the first secret. Only the display shows play-test-word.

# At least four short words, separated by spaces, that feel and sound unlike each other.
play-test-words = Apfel Wolke Tiger Birke Kanu Mond Salz Flöte
play-test-word = Testwort { $word }. Wähle es mit Pfeilen.
    .terse = Wähle { $word }.
play-test-question = Welches Wort steht auf der Braillezeile?
    .full = Welches Wort steht auf der Braillezeile? W zeigt es noch einmal.
play-test-none = Ich fühle kein Testwort
    .terse = Kein Testwort
play-test-choice = { $word }
play-test-failed = Das Testwort kam nicht richtig an.
    .terse = Testwort falsch.

## Secrets for the braille display alone, when there is no direct way to it

play-no-braille-why = Die Braillezeile ist nicht erreichbar.
    .terse = Braille fehlt.
play-no-braille = Kein Braille. Geheimes offen zeigen?
    .terse = Geheimes zeigen?
    .full = Soll Geheimes angezeigt und gesprochen werden?
play-no-braille-no = Nein, noch warten
    .terse = Nein, warten
play-no-braille-yes = Ja, anzeigen und sprechen
    .terse = Ja, offen zeigen

## The end. Only this menu may say "Revanche".

play-won = { $who } hat gewonnen.
    .you = Du hast gewonnen.
    .terse = Sieg { $who }.
    .you-terse = Gewonnen!
# The seat has won, but $who gave it up or did not play it throughout.
play-won-for = Der Platz von { $who } gewinnt.
    .you = Dein Platz gewinnt, das zählt nicht.
    .you-brief = Dein Platz gewinnt.
    .terse = Ersatz siegt.
    .you-terse = Ersatz siegt.
# $own: whether the listener is among the $count winners.
play-shared-win =
    { $own ->
        [yes] Du teilst dir den Sieg.
       *[no] { $count } teilen sich den Sieg.
    }
    .terse = { $count } Sieger.
# $side is built from play-partner. $own: whether the listener is on it.
play-side-won = Sieg für { $side }.
    .terse =
        { $own ->
            [yes] Gewonnen!
           *[no] Sieg { $side }.
        }
play-partner = { $who }
    .you = dich
play-winners = Gewonnen haben: { $items }.
    .terse = Sieg: { $items }.
play-lost = { $who } hat verloren.
    .you = Du hast verloren.
    .terse = { $who } verliert.
    .you-terse = Verloren.
play-draw = Unentschieden.
    .terse = Remis.
play-rematch = Revanche?
play-rematch-yes = Ja, noch eine Partie
    .terse = Ja, noch eine
play-rematch-no = Nein, zum Hauptmenü
    .terse = Nein, genug
play-rematch-wait = Warte auf die nächste Partie.
    .terse = Bitte warten.
# The host has begun the next game while this menu is open.
play-next-game = Neue Partie: { $game }. Weiter mit 1.
    .brief = { $game }. Weiter mit 1.
    .terse = { $game }. Drücke 1.
play-review = Partie nachbesprechen
    .terse = Nachbesprechen
