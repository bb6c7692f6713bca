### Lists of stored games, and the menu "Weiterspielen".

saved-title = Welche Partie?
    .terse = Welche?
    .full = Welche Partie willst du weiterspielen?
saved-none = Keine Partie ist offen.
    .terse = Keine offen.
saved-older = Ältere Partien
    .terse = Ältere
saved-newer = Neuere Partien
    .terse = Neuere
saved-page = Seite { $number }. Welche Partie?
    .terse = Seite { $number }. Welche?

## One game

# In place of the game's title, if it began from a given position.
saved-practice = Übung { $game }
    .full = Übung in { $game }
saved-not-counted = Diese Übung zählt nicht.
    .full = Diese Partie begann in einer vorgegebenen Stellung. Sie ist eine Übung und zählt nicht.
    .terse = Übung, zählt nicht.
# $players is a series of names; $when is a saved-moment or only its day.
saved-entry = { $game }, { $players }, { $when }
    .full = { $game } mit { $players }, { $when }.
    .terse = { $game } { $players } { $when }
saved-nameless = { $game } { $when }
# $level is that of the strongest computer opponent; $result is one of the four below.
# Without its comma, "Vier" would count the level. The longer titles have no room for one.
saved-finished = { $game }, { $level }, { $result }, { $when }
    .full = { $game } mit { $players }, Stufe { $level }, { $when }. { $result }.
    .terse =
        { $game ->
            [Vier] Vier,
           *[other] { $game }
        } { $level }, { $result }, { $when }
saved-finished-people = { $game }, { $players }, { $result }, { $when }
    .full = { $game } mit { $players }, { $when }. { $result }.
    .brief = { $game }, { $result }, { $when }
# $count: how many $names there are.
saved-won = Sieg für { $names }
    .full =
        { $names } { $count ->
            [one] hat
           *[other] haben
        } gewonnen
    .terse = Sieg { $names }
# The computer has won in a seat that was given up.
saved-won-for = Sieg für den Ersatz von { $names }
    .full = Der Ersatz für { $names } hat gewonnen
    .terse = Sieg Ersatz
saved-lost =
    { $names } { $count ->
        [one] verliert
       *[other] verlieren
    }
    .full =
        { $names } { $count ->
            [one] hat
           *[other] haben
        } verloren
saved-drawn = unentschieden
    .full = Unentschieden
    .terse = remis
saved-players = { $game }: { $items }.
    .full = { $game } mit { $items }.
saved-person = { $name }
saved-computer = { $name } { $level }
    .full = { $name } auf Stufe { $level }
# In place of the name of a guest who never joined.
saved-guest = Gast
saved-what = { $game } weiterspielen?
    .terse = Weiterspielen?
saved-continue = Weiterspielen
saved-back = Zurück zur Liste
    .terse = Zur Liste
saved-delete = Partie löschen
saved-delete-question = Diese Partie wirklich löschen?
    .terse = Wirklich löschen?
saved-delete-no = Nein, behalten
saved-delete-yes = Ja, für immer löschen
    .terse = Ja, löschen
# Goes before saved-title or saved-none, on the same line.
saved-deleted = Gelöscht.
    .full = Die Partie ist gelöscht.

## When the last move was made

saved-moment = { $day } { $clock }
    .full = { $day } um { $clock }
    .terse =
        { $today ->
            [yes] { $clock }
           *[no] { $day } { $clock }
        }
# $digits is the minute with two digits. Voices read the brief wording as a time of day.
saved-clock =
    { $hour ->
        [1] ein
       *[other] { $hour }
    } Uhr{ $minute ->
        [0] { "" }
       *[other] { " " }{ $minute }
    }
    .brief = { $hour }:{ $digits }
saved-ago-days =
    { $count ->
        [0] heute
        [1] gestern
       *[other] vor { $count } Tagen
    }
# From here on, $count is at least 2.
saved-ago-weeks = vor { $count } Wochen
saved-ago-months = vor { $count } Monaten
saved-ago-years = vor { $count } Jahren
saved-date = Am { saved-day } { saved-month } { $year }.
    .brief = Am { saved-day } { saved-month }.
    .terse = Am { $day }.{ $month }.{ $year }.
saved-time = Letzter Zug um { $clock }.
    .terse = Zuletzt { $clock }.
# In words, because voices stumble over a number with a full stop.
saved-day =
    { $day ->
        [1] ersten
        [2] zweiten
        [3] dritten
        [4] vierten
        [5] fünften
        [6] sechsten
        [7] siebten
        [8] achten
        [9] neunten
        [10] zehnten
        [11] elften
        [12] zwölften
        [13] dreizehnten
        [14] vierzehnten
        [15] fünfzehnten
        [16] sechzehnten
        [17] siebzehnten
        [18] achtzehnten
        [19] neunzehnten
        [20] zwanzigsten
        [21] einundzwanzigsten
        [22] zweiundzwanzigsten
        [23] dreiundzwanzigsten
        [24] vierundzwanzigsten
        [25] fünfundzwanzigsten
        [26] sechsundzwanzigsten
        [27] siebenundzwanzigsten
        [28] achtundzwanzigsten
        [29] neunundzwanzigsten
        [30] dreißigsten
       *[31] einunddreißigsten
    }
saved-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
