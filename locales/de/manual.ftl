### The manual in the browser. Its chapters are in docs/; only its frame and its keys are here.

# It names its own key.
manual-entry = A: Anleitung im Browser
    .terse = A: Anleitung
manual-opened =
    Die Anleitung öffnet sich im Browser.
    Das Programm bleibt in diesem Fenster.
    Die Datei heißt { $file }
manual-no-browser =
    Es ließ sich kein Browser starten.
    Öffne diese Datei bitte selbst:
    { $file }
manual-unwritable =
    Die Anleitung ließ sich nicht anlegen.
    Dieser Ordner ist voll oder gesperrt:
    { $folder }

# The code by which a screen reader picks its voice and its braille table.
manual-language = de
manual-title = Anleitung zu accessible-games
manual-contents = Inhalt

## The page of keys. The keys of the games and of the replay come from the program's own help.

manual-keys-title = Alle Tasten
manual-keys-introduction = Groß- und Kleinschreibung ist egal. Im Spiel nennt H die Tasten, die gerade gelten. Einträge in Menüs nennen ihre Ziffer oder ihren Buchstaben selbst.
manual-keys-menus = In Menüs und beim Lesen
manual-keys-in-menus =
    Pfeil runter und Pfeil hoch: nächste und vorige Zeile
    Bild runter und Bild hoch: eine Seite vor und zurück
    Pos1 und Ende: erste und letzte Zeile
    Pfeil links und Pfeil rechts: im Punktbild von Feld zu Feld
    Eingabe: den Eintrag wählen oder weitermachen
    Ziffer oder Buchstabe vor einem Eintrag: ihn sofort wählen
    Escape, Q oder Steuerung G: zurück
    W: die letzte Antwort wiederholen
    H, F1 oder Fragezeichen: Hilfe
    Steuerung T: die Stimme neu suchen
    Alt F4 im eigenen Fenster, Steuerung C oder Steuerung D im Terminal: das Programm beenden, die Partie bleibt gespeichert
manual-keys-typing = Beim Tippen
manual-keys-in-entries =
    Eingabe: den Text übernehmen
    Escape oder Steuerung G: abbrechen
    Pfeil links und Pfeil rechts: ein Zeichen zurück und vor
    Pos1 und Ende: zum Anfang und zum Ende des Textes
    Rücktaste: das Zeichen vor dem Cursor löschen
    Entfernen: das Zeichen am Cursor löschen
    Steuerung W: das Wort vor dem Cursor löschen
    Steuerung V: unter Windows aus der Zwischenablage einfügen
manual-keys-games = In jedem Spiel
manual-keys-tables = Am gemeinsamen Tisch
# One for each key in TABLE_KEYS.
manual-keys-table-c = Chat schreiben oder nachlesen
manual-keys-table-g = Wer ist am Tisch? Als Gastgeber erreichst du hier auch Einladung und Code.
manual-keys-table-n = Wieder selbst spielen, wenn der Computer dich vertritt. Als Gastgeber nach einer Sperre einen neuen Code erzeugen.
manual-keys-replay = Beim Nachspielen einer Partie
manual-keys-review = Beim Nachbesprechen einer Partie
manual-keys-puzzles = In den Aufgaben
manual-keys-puzzle-hint = Einmal für eine Idee, zweimal für den Zug
manual-keys-display = An der Braillezeile mit BRLTTY
manual-keys-on-display =
    Zeile hoch und Zeile runter: wie die Pfeiltasten
    Routingtaste: den Eintrag, das Feld oder den Stein darunter wählen
