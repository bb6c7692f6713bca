### News about the braille display when BRLTTY drives it, in a game and in the diagnosis alike.
###
### One sentence a line: first the cause, then the step that mends it. A command stands on a
### line of its own, without a full stop, so that it can be copied.

# $cells is the display's width.
brlapi-works = Funktioniert. Die Braillezeile hat { $cells } Zellen.

brlapi-only-linux =
    BrlAPI nutzt das Programm nur unter Linux.
    Hier zeigt dein Screenreader die Braillezeile an.

brlapi-no-library =
    Die Bibliothek für BrlAPI fehlt.
    Abhilfe unter Debian und Ubuntu:
    sudo apt install libbrlapi0.8
    { brlapi-meanwhile }

brlapi-absent =
    BRLTTY ist nicht erreichbar.
    Abhilfe: Starte es so:
    sudo systemctl start brltty
    { brlapi-meanwhile }

brlapi-unknown-host =
    Der Computer in BRLAPI_HOST ist unbekannt.
    Abhilfe: Berichtige die Variable oder lösche sie:
    unset BRLAPI_HOST
    { brlapi-meanwhile }

brlapi-refused =
    BRLTTY verweigert den Zugang.
    Der Schlüssel in /etc/brlapi.key ist für dich nicht lesbar oder passt nicht.
    Abhilfe: Gib diese drei Befehle ein und melde dich neu an:
    sudo groupadd -f brlapi
    sudo chgrp brlapi /etc/brlapi.key
    sudo usermod -aG brlapi $USER
    { brlapi-meanwhile }

brlapi-no-display =
    BRLTTY findet keine Braillezeile.
    Schließe sie an und schalte sie ein.

brlapi-no-answer =
    BRLTTY antwortet nicht.
    { brlapi-restart }

# $reason is the library's own text, in English.
brlapi-failed =
    BRLTTY meldet einen Fehler: { $reason }
    { brlapi-restart }

brlapi-gone =
    Die Verbindung zu BRLTTY ist weg.
    Das Programm verbindet sich von selbst neu.
    { brlapi-meanwhile }

brlapi-back = Die Braillezeile ist wieder da.

# BRLTTY cannot tell which window is the game's, so the game keeps the display until it ends.
brlapi-every-window = Die Braillezeile bleibt auch in anderen Fenstern bei diesem Programm.

## Parts of the messages above

brlapi-meanwhile = Bis dahin geht es über das Terminal.

brlapi-restart =
    Abhilfe: Starte es neu:
    sudo systemctl restart brltty
    { brlapi-meanwhile }
