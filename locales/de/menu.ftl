### The main menu. It is read at each start, so keep it small.

menu-title = Hauptmenü
    .full = Hauptmenü. Wähle mit den Pfeiltasten und Eingabe oder mit der genannten Taste.
menu-resume = Weiterspielen
menu-host = Tisch eröffnen
menu-join = Tisch beitreten
    .brief = Beitreten
menu-statistics = Statistik
menu-settings = Einstellungen
# These three name their own keys.
menu-today = T: Heute, die Spiele des Tages
    .terse = T: Heute
menu-help = H: Hilfe und Spielregeln
    .terse = H: Hilfe
menu-quit-key = 0: Beenden
menu-back = Zurück

menu-ask-quit = Programm beenden?
menu-stay = Nein, weitermachen
    .terse = Nein
menu-quit = Programm beenden
    .terse = Beenden
menu-goodbye = Bis bald.

# After an error in the program itself. $log: the path of the file with the details.
menu-crash = Programmfehler: Gespeicherte Partien sind sicher, Näheres steht in { $log }
menu-crash-unlogged = Programmfehler: Gespeicherte Partien sind sicher.
