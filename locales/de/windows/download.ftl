### The Windows download. The build puts these into the installer, the launcher and the notices.
### A screen reader reads a dialog's whole text when it opens, so keep each short.

download-description = accessible-games: Tischspiele zum Hören und Fühlen
download-publisher = Die Mitwirkenden von accessible-games

## The installer

download-installer-title = accessible-games { $version } installieren
download-installer-welcome =
    Drücke Eingabe, um accessible-games zu installieren. Du brauchst dafür keine Administratorrechte.
    Eine ältere Version wird ersetzt. Deine Partien und Einstellungen bleiben erhalten.
download-installer-folder = Zielordner
download-installer-browse = Wähle den Ordner für accessible-games.
download-installer-unwritable = In diesen Ordner darfst du nicht schreiben. Wähle einen anderen Zielordner.
download-installer-running = accessible-games läuft noch. Schließe sein Fenster mit Alt F4, deine Partie bleibt gespeichert. Wähle dann hier Wiederholen.
# $file: the file's path.
download-installer-file-error =
    Eine Datei lässt sich nicht schreiben. Vielleicht ist der Datenträger voll, oder ein Virenscanner hält sie fest.
    Wähle Wiederholen oder Abbrechen. Die Datei heißt { $file }
download-installer-done = accessible-games ist installiert und steht im Startmenü. Möchtest du es jetzt starten?

## The Start menu. Each starts with the program's name, so that one search finds all.

download-start-game = accessible-games
download-start-manual = accessible-games Anleitung
download-start-diagnosis = accessible-games Diagnose

## The uninstaller

download-uninstaller-title = accessible-games deinstallieren
download-uninstaller-question = Möchtest du accessible-games entfernen? Deine Partien und Einstellungen bleiben erhalten.
download-uninstaller-done = accessible-games ist entfernt. Deine Partien und Einstellungen sind noch da.

## The launcher

download-launcher-damaged =
    accessible-games kann nicht starten, weil Programmdateien fehlen oder beschädigt sind.
    Hast du die ZIP-Datei geöffnet? Dann entpacke sie zuerst ganz, mit Alle extrahieren im Kontextmenü.
    Sonst installiere das Programm noch einmal. Deine Partien und Einstellungen bleiben dabei erhalten.

## The file of licences

download-notices-introduction =
    Lizenzen
    accessible-games ist freie Software. Diese Datei nennt zuerst alle Bestandteile des Downloads.
    Danach folgen ihre Lizenzen im englischen Wortlaut. Jede beginnt mit den Worten Lizenz von.
download-notices-heading = Lizenz von { $title }
download-notices-nvda =
    Die Datei nvdaControllerClient64.dll stammt aus dem Projekt NVDA von NV Access und kommt unverändert mit accessible-output2.
    Du darfst sie durch eine eigene Fassung ersetzen. Ihr Quelltext steht unter https://github.com/nvaccess/nvda
