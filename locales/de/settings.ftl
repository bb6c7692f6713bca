### The settings menu. $value is the setting's present value.

# The menu's title after a change. $setting: the entry as it now reads.
settings-changed = Geändert. { $setting }
    .brief = { $setting }

settings-menu-all = Einstellungen
settings-value-name = Name: { $value }
    .terse = { $value }
settings-ask-name = Wie heißt du? Dann Eingabe.
    .terse = Wie heißt du?
settings-switch-step-by-step = Schritt für Schritt: { $value }
    .terse = Schritte: { $value }

## The games' aids

settings-menu-aids = Spielhilfen
settings-switch-forced-moves = Zwangszüge von selbst: { $value }
    .terse = Zwangszug: { $value }
settings-switch-warnung = Warnung vor Drohungen: { $value }
    .terse = Warnung: { $value }
settings-switch-ausgleich = Wackelturm, Ausgleich nennen: { $value }
    .brief = Ausgleich nennen: { $value }
    .terse = Ausgleich: { $value }
settings-switch-mitzaehlen = Skat, Mitzählen mit M: { $value }
    .brief = Mitzählen: { $value }

## How much is said

settings-value-verbosity = Ansagen: { $value }
    .terse = { $value }
settings-ask-verbosity = Wie sollen die Ansagen sein?
    .terse = Welche Ansagen?
settings-wording-terse = knapp
settings-wording-normal = normal
settings-wording-verbose = ausführlich
# Answers the key U in a game.
settings-verbosity-terse = Ansagen: knapp.
settings-verbosity-normal = Ansagen: normal.
settings-verbosity-verbose = Ansagen: ausführlich.
    .terse = Ausführlich.

## Sounds

settings-menu-sound = Töne
settings-switch-sounds = Töne: { $value }
settings-value-sound-volume = Lautstärke der Töne: { $value }
    .terse = Lautstärke: { $value }
settings-ask-sound-volume = Wie laut sollen die Töne sein?
    .terse = Wie laut?
settings-sounds-off = Die Töne sind gerade aus.
    .terse = Töne sind aus.

## At a shared table

settings-menu-together = Gemeinsam spielen
    .terse = Gemeinsam
settings-switch-chat-muted = Chat stumm: { $value }
    .terse = Stumm: { $value }
settings-value-relays = Vermittler: { $value }
    .terse = Vermittler
settings-public-relay = der öffentliche
settings-ask-relays = Vermittler? Ohne Text: der öffentliche.
    .full = Tippe Adresse, Doppelpunkt und Port. Mehrere trennst du mit Kommas. Ohne Text gilt der öffentliche Vermittler.
    .terse = Vermittler?
settings-label-relays = Vermittler:
settings-bad-relays = Bitte Adresse, Doppelpunkt und Port.
    .terse = Bitte Adresse:Port

## Channels for speech and braille

settings-channel-auto = automatisch
    .brief = auto
settings-channel-aus = aus
settings-channel-screenreader = Screenreader
settings-channel-speechd = Speech Dispatcher
    .terse = Dispatcher
settings-channel-pyttsx3 = Systemstimme
settings-channel-terminal = nur Terminal
settings-channel-brlapi = BRLTTY direkt

## Speech

settings-menu-speech = Sprachausgabe
settings-value-voice = Stimme: { $value }
    .terse = { $value }
settings-value-window-voice = Stimme: { $value }
    .terse = { $value }
settings-ask-voice = Wer soll sprechen?
settings-value-rate = Tempo: { $value }
settings-ask-rate = Welches Tempo?
settings-value-volume = Lautstärke: { $value }
settings-ask-volume = Welche Lautstärke?
settings-level = { $level } von { $most }
settings-value-speaker = Sprecher: { $value }
    .terse = Sprecher
settings-ask-speaker = Welcher Sprecher?
settings-speaker-default = Standard
settings-speaker-wait = Ich suche die Sprecher.
    .terse = Ich suche.
settings-switch-quiet-unfocused = Still im Hintergrund: { $value }
    .full = Eigene Stimme schweigt im Hintergrund: { $value }
    .terse = Still: { $value }
# Spoken with the value just chosen, as a sample.
settings-preview = { $value }. Q, wenn es gut ist.
    .full = { $value }. So klingt es jetzt. Wenn es dir gefällt, drücke Q oder Escape.
    .terse = { $value }. Gut? Q.
settings-own-voice-only = Das gilt nur für die eigene Stimme.
    .terse = Nur eigene Stimme.

## Braille

settings-menu-display = Braillezeile
settings-value-braille = Ausgabe: { $value }
    .terse = { $value }
settings-ask-braille = Welche Ausgabe für die Braillezeile?
    .terse = Welche Ausgabe?
settings-value-width = Breite: { $value } Zellen
    .terse = Breite: { $value }
settings-ask-width = Wie viele Zellen? Dann Eingabe.
    .terse = Wie viele Zellen?
settings-value-symbols = Zeichen im Punktbild: { $value }
    .terse = Zeichen { $value }
settings-ask-symbols = Welche Zeichen im Punktbild?
    .terse = Welche Zeichen?
settings-symbol-set = Zeichen { $value }
settings-own-symbols = Eigene Zeichen
settings-type-symbols = Drei Zeichen: stark, leicht, frei.
    .full = Tippe drei Zeichen: eins für die starke Marke, eins für die leichte und eins für ein freies Feld.
    .terse = Drei Zeichen?
settings-label-symbols = Zeichen:
settings-bad-symbols = Bitte drei verschiedene, ohne Umlaute.
    .terse = Drei verschiedene!

## When the settings file cannot be read

settings-unreadable = Einstellungsdatei unlesbar. Ersetzen?
    .terse = Unlesbar. Ersetzen?
settings-keep-file = Nein, gilt nur bis zum Beenden
    .terse = Nein
settings-new-file = Ja, und die alte aufbewahren
    .terse = Ja, ersetzen
