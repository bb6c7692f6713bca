### News about the braille display when BRLTTY drives it. During a game and in the diagnosis alike.
### One sentence a line: first the cause, then the step that mends it. Commands stay as they are.

# $cells is the display's width.
brlapi-works = BRLTTY zeigt den Testsatz auf { $cells } Modulen.

brlapi-only-linux =
    BrlAPI nutzt das Spiel nur unter Linux.
    Starte es mit: --braille auto

brlapi-no-library =
    Die Bibliothek für BrlAPI fehlt.
    Installiere sie, unter Debian und Ubuntu mit: sudo apt install libbrlapi0.8
    Bis dahin steht alles im Terminal.

brlapi-absent =
    BRLTTY ist nicht erreichbar.
    Starte es mit: sudo systemctl start brltty
    Bis dahin steht alles im Terminal.

brlapi-unknown-host =
    Den Rechner in BRLAPI_HOST gibt es nicht.
    Berichtige die Variable oder lösche sie mit: unset BRLAPI_HOST
    Bis dahin steht alles im Terminal.

brlapi-refused =
    BRLTTY verweigert den Zugang.
    Der Schlüssel in /etc/brlapi.key ist für dich nicht lesbar oder passt nicht.
    Tritt der Gruppe dieser Datei bei, meist mit: sudo usermod -aG brlapi $USER
    Melde dich danach neu an.
    Bis dahin steht alles im Terminal.

brlapi-no-display =
    BRLTTY findet keine Braillezeile.
    Schließe sie an und schalte sie ein.

brlapi-no-answer =
    BRLTTY antwortet nicht.
    Starte es neu mit: sudo systemctl restart brltty
    Bis dahin steht alles im Terminal.

# $reason is the library's own text, in English.
brlapi-failed =
    BRLTTY meldet einen Fehler: { $reason }
    Starte es neu mit: sudo systemctl restart brltty
    Bis dahin steht alles im Terminal.

brlapi-gone =
    Die Verbindung zu BRLTTY ist weg.
    Das Spiel verbindet sich von selbst neu.
    Bis dahin steht alles im Terminal.

brlapi-back = Die Braillezeile ist wieder da.

# BRLTTY cannot tell which window is the game's, so the game keeps the display until it ends.
brlapi-every-window = Die Braillezeile bleibt auch in anderen Fenstern beim Spiel.
