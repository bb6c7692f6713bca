### The main menu. It is read at each start, so keep it small.

menu-title = Hauptmenü
    .full = Hauptmenü. Wähle mit Pfeiltasten und Eingabe oder mit einer Ziffer.
menu-resume = Weiterspielen
menu-host = Tisch eröffnen
menu-join = Tisch beitreten
menu-statistics = Statistik
menu-settings = Einstellungen
# These two name their own keys.
menu-help = H: Hilfe und Spielregeln
menu-quit-key = 0: Beenden
menu-back = Zurück

menu-ask-quit = Programm beenden?
menu-stay = Nein, weitermachen
menu-quit = Programm beenden
menu-goodbye = Bis bald.

# After an error in the program itself. $log: the path of the file with the details.
menu-crash = Programmfehler: Gespeicherte Partien sind sicher, Näheres steht in { $log }
menu-crash-unlogged = Programmfehler: Gespeicherte Partien sind sicher.
