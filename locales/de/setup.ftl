### Setting a game up.

# First names of three or four letters, separated by spaces, that a voice says clearly.
# There must be at least twelve, since people at the table may bear some of them.
setup-computer-names = Ben Eva Max Ida Tom Lena Udo Pia Kurt Rita Otto Nina
# The name of a player who has not given one.
setup-own-name = Spieler

setup-title = { $game }: neue Partie
    .terse = { $game } einrichten
setup-start = Partie beginnen
    .terse = Losspielen
setup-players = Es spielen: { $names }
    .brief = { $names }
    .terse = { $count } Spieler
setup-levels = Computer: { $levels }
    .terse = Stufe { $levels }
setup-starter = Beginn: { $name }
setup-secrets =
    { $braille ->
        [yes] Geheimes: nur in Braille
       *[no] Geheimes: gesprochen
    }
    .terse =
        { $braille ->
            [yes] Geheim: Braille
           *[no] Geheim: Stimme
        }
setup-guided = G: Neu hier? Geführte Partie
    .terse = G: Geführte Partie
setup-you = du selbst
    .brief = du
setup-guest = ein Gast
    .brief = Gast
setup-by-lot = per Los

setup-level-leicht = leicht
setup-level-mittel = mittel
setup-level-schwer = schwer
setup-level-meister = Meister
setup-level-passend = passend
setup-adaptive = passend, wächst mit dir
    .terse = passend
setup-ask-level = Wie stark spielt der Computer?
    .terse = Welche Stufe?
setup-ask-starter = Wer beginnt?
setup-ask-secrets = Wie erfahrt ihr Geheimes?
    .terse = Geheimes: wie?
setup-spoken = Gesprochen, mit Kopfhörer
    .terse = Mit Kopfhörer
setup-braille-only = Nur auf der Braillezeile
    .terse = Nur in Braille

## Named sets of rules, then the single ones. These entries name their own keys.

setup-variant = V: Variante: { $name }
    .brief = V: { $name }
setup-own-rules = eigene Regeln
setup-ask-variant = Welche Variante oder welche Regel?
    .terse = Welche Variante?
setup-done-key = 0: Fertig

## The seats. $seat counts from 1.

setup-players-title = Welchen Platz ändern?
    .terse = Welcher Platz?
setup-count = { $count } Plätze.
setup-seat-person = { $name }, an dieser Tastatur
    .terse = { $name }
setup-seat-computer = { $name }, Computer { $level }
    .full = { $name }, Computer, Stufe { $level }
    .terse = { $name }, { $level }
setup-seat-guest = Ein Gast, über das Netz
    .terse = Ein Gast
setup-add = Platz hinzufügen
    .terse = Neuer Platz
setup-done = Fertig
setup-who = Wer bekommt Platz { $seat }?
    .terse = Platz { $seat }: Wer?
setup-person = Ein Mensch an dieser Tastatur
    .terse = Ein Mensch
setup-computer = Computer { $level }
    .full = Computer, Stufe { $level }
    .terse = Stufe { $level }
setup-remove = Niemand, Platz entfernen
    .terse = Niemand
setup-ask-name = Name für Platz { $seat }? Dann Eingabe.
    .terse = Name für Platz { $seat }?

setup-host-which = Tisch eröffnen: welches Spiel?
    .terse = Welches Spiel?
setup-nothing-to-resume = Keine Partie zum Weiterspielen.
    .terse = Keine Partie offen.
