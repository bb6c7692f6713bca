### Trouble with the settings file and the game database. One sentence a line.
### $file is a file's name and $folder the folder that holds it. The last line stays on the display,
### and .terse stands for it.

# $cause: why a file cannot be written.
storage-cause =
    { $cause ->
        [full] Der Datenträger ist voll.
        [readonly] Ordner oder Datei ist schreibgeschützt.
        [locked] Ein anderes Programm sperrt die Datei.
        [newer] Die Datei ist von einer neueren Version.
       *[other] Der Zugriff auf die Datei scheitert.
    }
storage-place =
    Die Datei heißt { $file }.
    Sie liegt im Ordner { $folder }.

## The game database

storage-off =
    { storage-cause }
    Es geht um den Ordner { $folder }.
    Speichern ist aus. Spielen geht weiter.
    .terse = Speichern ist aus.
storage-on = Speichern geht wieder.
    .terse = Speichern geht.
# Before quitting, below storage-cause.
storage-quit = Züge nicht gespeichert. Was nun?
    .full = Die letzten Züge sind noch nicht gespeichert. Was möchtest du tun?
    .terse = Nicht gespeichert!
storage-quit-again = Speichern geht noch nicht. Was nun?
    .terse = Geht noch nicht.
storage-quit-retry = Jetzt speichern und beenden
    .full = Noch einmal versuchen zu speichern, dann beenden
    .terse = Erst speichern
storage-quit-stay = Nicht beenden
storage-quit-anyway = Beenden und die Züge verlieren
    .terse = Züge verlieren
# When the program ends.
storage-lost = Die letzten Züge sind nicht gespeichert.
    .terse = Züge ungespeichert.
# While the program waits for a file, after a second.
storage-waiting = Ich warte auf den Datenträger.
    .terse = Bitte warten.
storage-unreadable =
    { storage-place }
    Gespeicherte Partien sind nicht lesbar.
    .terse = Partien unlesbar.
storage-newer =
    Deine gespeicherten Partien stammen von einer neueren Version des Programms.
    Sie bleiben unverändert im Ordner { $folder }.
    Mit der neueren Version kannst du sie wieder öffnen.
    Speichern ist aus. Spielen geht weiter.
    .terse = Speichern ist aus.
storage-unrescued =
    Die Datei mit den Partien ist beschädigt, und die Rettung ist gerade nicht möglich.
    { storage-cause }
    Die Datei { $file } bleibt unverändert im Ordner { $folder }.
    Ich versuche es später wieder.
    .terse = Rettung später.
storage-rescuing = Ich rette die Partien: { $percent } Prozent.
    .terse = { $percent } Prozent.
# $games: how many games were copied out of the damaged file.
storage-damaged =
    Die Datei mit den Partien ist beschädigt und wurde beiseitegelegt.
    Sie heißt jetzt { $file }.
    Sie liegt im Ordner { $folder }.
    { $games ->
        [0] Keine Partie ließ sich daraus retten.
        [one] Eine Partie ist gerettet.
       *[other] { $games } Partien sind gerettet.
    }

## One stored game

storage-game-damaged =
    Eine gespeicherte Partie ist beschädigt.
    Sie wird in der Datei { $file } aufbewahrt.
    Diese Datei liegt im Ordner { $folder }.
    Die anderen Partien bleiben erhalten.
storage-game-unknown = Eine Partie braucht eine neuere Version des Programms.
    .terse = Version zu alt.
storage-game-taken = Partie läuft in einem anderen Fenster.
    .terse = In anderem Fenster.
storage-game-gone = Diese Partie gibt es nicht mehr.
    .terse = Partie ist gelöscht
storage-game-over = Diese Partie ist inzwischen zu Ende.
    .terse = Partie ist zu Ende.
storage-game-kept = Die Partie ließ sich nicht löschen.
    .terse = Nicht gelöscht.

## The settings file

storage-settings-unreadable =
    Die Datei { $file } lässt sich nicht als Einstellungen lesen.
    { $why ->
        [large] Sie ist größer als die erlaubten { $most } Kilobyte.
        [closed] Der Zugriff darauf scheitert.
       *[foreign] Erwartet wird Text in UTF-8, mit Zeilen wie: breite = 40
    }
    Sie bleibt unverändert im Ordner { $folder }.
    Es gelten die Voreinstellungen.
storage-settings-aside =
    Die alte Datei heißt jetzt { $file }.
    Sie liegt im Ordner { $folder }.
storage-settings-unsaved =
    { storage-cause }
    Es geht um { $file } im Ordner { $folder }.
    Die Einstellung gilt, ist aber nicht gespeichert.
    .terse = Nicht gespeichert.
# Comes before the messages about single lines.
storage-settings-flawed = In der Datei { $file } im Ordner { $folder } stimmt etwas nicht.

## One line of the settings file. $key and $value are what stands there; $default is used instead.

storage-bad-value = Zeile { $line }: "{ $value }" geht nicht für { $key }.
storage-bad-default = Für { $key } gilt jetzt { $default }.
storage-bad-choice =
    { storage-bad-value }
    Möglich sind: { $choices }.
    { storage-bad-default }
storage-bad-number =
    { storage-bad-value }
    Möglich sind ganze Zahlen von { $least } bis { $most }.
    { storage-bad-default }
storage-bad-switch =
    { storage-bad-value }
    Möglich sind ja und nein, oder true und false.
    Für { $key } gilt jetzt { $default ->
        [true] ja
       *[false] nein
    }.
storage-bad-symbols =
    { storage-bad-value }
    Möglich sind drei verschiedene Zeichen in Anführungszeichen, ohne Umlaute und Leerzeichen.
    Für { $key } gilt jetzt "{ $default }".
storage-bad-name =
    { storage-bad-value }
    Möglich sind bis zu { $most } druckbare Zeichen.
    Der Name bleibt vorerst leer.
storage-bad-speaker =
    { storage-bad-value }
    Möglich sind die Sprecher aus dem Menü Einstellungen.
    Es spricht die erste deutsche Stimme.
storage-bad-relays =
    { storage-bad-value }
    Möglich sind bis zu { $most } Adressen mit Kommas dazwischen.
    Eine Adresse ist ein Computername, ein Doppelpunkt und ein Port, etwa verein.example:4001.
    Vorerst ist kein eigener Vermittler eingestellt.
storage-bad-table =
    { storage-bad-value }
    Möglich ist die Nummer oder die Adresse eines Tisches, mit bis zu { $most } druckbaren Zeichen.
    Beim Beitreten wird kein Tisch vorgeschlagen.
storage-bad-key =
    Zeile { $line }: Die Einstellung "{ $key }" gibt es nicht.
    Möglich sind: { $keys }.
    Zeile { $line } wird übergangen.
storage-bad-line =
    Zeile { $line } hat nicht die Form Einstellung = Wert.
    Zeile { $line } wird übergangen.
storage-bad-twice =
    Die Einstellung { $key } steht mehrmals da.
    Es gilt Zeile { $line }.

# The comment with which a new settings file starts. Each line must start with "#".
storage-settings-preface =
    # Einstellungen für accessible-games. Was hier fehlt, hat seine Voreinstellung.
    # Jede Zeile hat die Form Einstellung = Wert. Die Anleitung nennt alle Einstellungen.
