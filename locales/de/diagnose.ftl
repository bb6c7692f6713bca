### The command `accessible-games diagnose`. Each line of a message is one line of the report.
###
### $system is windows, macos, debian, fedora, arch or other. A command stands on a line of
### its own, without a full stop, so that it can be copied.

diagnose-intro = Jeder Weg für Sprache, Braille und Töne wird jetzt ausprobiert.
diagnose-trying = Prüfung: { $name }.

diagnose-name-screenreader = Screenreader
diagnose-name-speechd = Speech Dispatcher
diagnose-name-pyttsx3 = Systemstimme
diagnose-name-brlapi = Braillezeile über BrlAPI
diagnose-name-sounds = Töne

## Test sentences. They hold umlauts on purpose.

diagnose-sentence-screenreader = Schöne Grüße von deinem Screenreader.
diagnose-sentence-speechd = Schöne Grüße von Speech Dispatcher.
diagnose-sentence-pyttsx3 = Schöne Grüße von der Systemstimme.
diagnose-sentence-braille = Schöne Grüße!

## Results

diagnose-spoken = Funktioniert. Zu hören war: { $sentence }
diagnose-shown = Auf der Braillezeile stand: { $sentence }
diagnose-played =
    { $enabled ->
        [yes] Funktioniert. Zu hören war eine kurze Fanfare.
       *[no]
            Funktioniert. Zu hören war eine kurze Fanfare.
            In den Einstellungen sind die Töne ausgeschaltet.
    }
diagnose-voices =
    Ergebnis: Sprache geht über { $names }.
    Hast du nichts gehört, prüfe Lautstärke und Ausgabegerät.
diagnose-no-voice =
    Ergebnis: Das Programm kann hier nicht selbst sprechen.
    In einem Terminal kann dein Screenreader trotzdem vorlesen.
diagnose-window =
    { $voice ->
        [screenreader] Im eigenen Fenster spricht dein Screenreader.
        [pyttsx3] Im eigenen Fenster spricht die Systemstimme.
        [aus]
            Im eigenen Fenster sind die Ansagen stumm geschaltet.
            Abhilfe: Drücke dort Steuerung T und dann 1.
       *[none] Im eigenen Fenster bleiben die Ansagen stumm.
    }
# $best is the value for the option, not a name.
diagnose-other-voice =
    Die Stimme für das Terminal geht nicht. Wechsle sie dort mit Steuerung T, oder starte so:
    accessible-games --stimme { $best }
diagnose-other-braille =
    Der Weg für Braille, der im Terminal eingestellt ist, geht nicht. Starte so:
    accessible-games --braille terminal

diagnose-reinstall =
    { $system ->
        [windows]
            Abhilfe: Installiere das Programm noch einmal. Partien und Einstellungen bleiben.
            Hilft das nicht, sieh nach, ob dein Virenschutz eine seiner Dateien gesperrt hat.
       *[other] Abhilfe: Installiere das Programm noch einmal, bei uv mit der Option --reinstall.
    }

## Remedies, one for each cause in device.ftl

diagnose-mend-reader-unsupported =
    Das ist kein Fehler: Orca und BRLTTY lesen das Terminal selbst.
diagnose-mend-reader-not-running =
    { $system ->
        [macos] Abhilfe: Schalte VoiceOver mit Befehlstaste und F5 ein.
       *[windows] Abhilfe: Starte NVDA, meist mit Steuerung Alt N, oder JAWS.
    }
diagnose-mend-reader-library =
    { $system ->
        [macos] Abhilfe: Sorge dafür, dass der Ordner /usr/bin in der Variablen PATH steht.
       *[windows]
            Das liegt nicht an deinem Screenreader.
            { diagnose-reinstall }
    }
diagnose-mend-reader-arm =
    Abhilfe: Nimm den Download für Windows. Er läuft auch auf Computern mit ARM.
diagnose-mend-reader-hangs = Abhilfe: Beende den Screenreader und starte ihn neu.
diagnose-mend-reader-died = { diagnose-mend-reader-not-running }
diagnose-mend-voiceover-refuses =
    Abhilfe: Öffne das VoiceOver-Dienstprogramm mit den VO-Tasten und F8.
    Erlaube unter Allgemein die Steuerung von VoiceOver mit AppleScript.
    Erlaube sie auch dem Terminal: Systemeinstellungen, Datenschutz und Sicherheit, Automation.

diagnose-mend-speechd-unsupported = Das ist kein Fehler: Windows braucht ihn nicht.
diagnose-mend-speechd-missing =
    { $system ->
        [macos] Das ist kein Fehler: macOS braucht ihn nicht.
        [debian]
            Abhilfe: Installiere ihn mit deutscher Stimme:
            sudo apt install speech-dispatcher speech-dispatcher-espeak-ng
        [fedora]
            Abhilfe: Installiere ihn mit deutscher Stimme:
            sudo dnf install speech-dispatcher speech-dispatcher-espeak-ng
        [arch]
            Abhilfe: Installiere ihn mit deutscher Stimme:
            sudo pacman -S speech-dispatcher espeak-ng
       *[other] Abhilfe: Installiere die Pakete speech-dispatcher und espeak-ng.
    }
diagnose-mend-speechd-no-german =
    { diagnose-mend-speechd-missing }
    Trage dann in ~/.config/speech-dispatcher/speechd.conf ein:
    DefaultModule espeak-ng
diagnose-mend-speechd-not-running =
    Abhilfe: Dieser Befehl prüft seine Einrichtung und nennt den Grund:
    spd-conf --diagnostics
diagnose-mend-speechd-bad-address =
    Abhilfe: Starte ihn unter dieser Adresse, oder lösche die Variable:
    unset SPEECHD_ADDRESS
diagnose-mend-speechd-hangs =
    Meist erreicht er die Tonausgabe nicht.
    { diagnose-mend-no-audio }
    Beende ihn danach. Er startet bei Bedarf von selbst neu:
    pkill -KILL -u $USER speech-dispatch
diagnose-mend-speechd-refuses = { diagnose-mend-speechd-not-running }
diagnose-mend-speechd-died = { diagnose-mend-speechd-not-running }

diagnose-mend-pyttsx3-missing = { diagnose-reinstall }
diagnose-mend-pyttsx3-no-engine =
    { $system ->
        [windows] { diagnose-mend-pyttsx3-missing }
        [macos] { diagnose-mend-pyttsx3-missing }
        [debian]
            Abhilfe: Installiere Stimme und Abspielprogramm:
            sudo apt install espeak-ng alsa-utils
        [fedora]
            Abhilfe: Installiere Stimme und Abspielprogramm:
            sudo dnf install espeak-ng alsa-utils
        [arch]
            Abhilfe: Installiere Stimme und Abspielprogramm:
            sudo pacman -S espeak-ng alsa-utils
       *[other] Abhilfe: Installiere die Pakete espeak-ng und alsa-utils.
    }
diagnose-mend-pyttsx3-no-player = { diagnose-mend-pyttsx3-no-engine }
diagnose-mend-pyttsx3-no-german =
    { $system ->
        [windows]
            Abhilfe: Öffne Einstellungen, Zeit und Sprache, Sprache und Region.
            Füge dort Deutsch (Deutschland) hinzu, mit Text-zu-Sprache.
        [macos]
            Abhilfe: Öffne Systemeinstellungen, Bedienungshilfen, Gesprochene Inhalte.
            Lade dort unter Systemstimme eine deutsche Stimme, etwa Anna.
       *[other] { diagnose-mend-pyttsx3-no-engine }
    }
diagnose-mend-pyttsx3-hangs = { diagnose-mend-no-audio }
diagnose-mend-pyttsx3-died = { diagnose-mend-pyttsx3-missing }

diagnose-mend-no-audio =
    { $system ->
        [windows] Abhilfe: Wähle ein Ausgabegerät unter Einstellungen, System, Sound.
        [macos] Abhilfe: Wähle ein Ausgabegerät unter Systemeinstellungen, Ton.
       *[other]
            Abhilfe: Schließe Lautsprecher oder Kopfhörer an, und starte den Tonserver neu.
            Mit PipeWire:
            systemctl --user restart pipewire pipewire-pulse
            Mit PulseAudio:
            systemctl --user restart pulseaudio
    }
diagnose-mend-sounds-missing = { diagnose-reinstall }
diagnose-mend-sounds-hang = { diagnose-mend-no-audio }
diagnose-mend-sounds-died = { diagnose-mend-sounds-missing }
