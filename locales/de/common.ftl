### What every part of the program needs. It is read at each start, so keep it small.
###
### A message's value is its short wording, for a braille display of 40 cells; .full is the
### sentence for speech. docs/texts.md has the other wordings, and the rules for writing them.

common-game-vier-gewinnt = Vier Gewinnt
    .terse = Vier
common-game-domino = Domino
common-game-skat = Skat
common-game-mau-mau = Mau-Mau
common-game-wackelturm = Wackelturm
    .terse = Turm
common-game-skull = Skull & Roses
    .brief = Skull

# Ends the focus line after the latest news. Tersely, a name at the end says who is next.
common-turn = { $who } ist dran.
    .brief = { $who } dran.
    .terse = { $who }
    .you = Dein Zug.
    .you-terse = Du
    .you-full = Du bist dran.

## Series such as "A, B und C", built pair by pair

common-series-one = { $item }
common-series-comma = { $first }, { $second }
common-series-and = { $first } und { $second }
common-series-or = { $first } oder { $second }
# A further line of a long series.
common-series-more = Und { $items }.
    .terse = { $items }.

## Lists and menus

# The last line of a page. Page Down reads on from anywhere, Enter and Down from this line.
common-more = Weitere
    .full = Weitere mit Bild runter.
common-entry = { $key }: { $text }
# After a digit, the colon costs two cells.
common-numbered = { $key }: { $text }
    .terse = { $key } { $text }
common-menu-help =
    Mit Pfeil runter und hoch liest du.
    Eingabe wählt den Eintrag.
    Seine Ziffer wählt ihn sofort.
    Pos1 führt nach oben, Ende nach unten.
    W wiederholt das Menü.
    Escape oder Q führt zurück.
# Before a square of the diagram that is told again, as the arrow could go no further.
common-edge = Rand.
common-on = an
common-off = aus

## Refusals: one cause, then one way on

common-refusal = { $cause } { $way }
    .terse =
        { $enough ->
            [yes] { $way }
           *[no] { $cause } { $way }
        }
common-wrong-key = Taste nicht belegt.
    .terse = Unbelegt.
    .full = Diese Taste ist hier nicht belegt.
common-pasted = Einfügen geht nicht.
    .terse = Kein Einfügen.
    .full = Eingefügter Text zählt hier nicht.
# A paste, or a line from a pipe, is past the limit.
common-too-long = Zu viel Text: über { $longest } Zeichen.
    .terse = Zu viel Text.
common-way-digits =
    { $last ->
        [2] Wähle { $first } oder 2.
       *[other] Wähle { $first } bis { $last }.
    }
common-way-arrows = Wähle mit Pfeilen.
    .full = Wähle mit den Pfeiltasten und Eingabe.
common-way-back = Zurück mit Q oder Escape.
    .brief = Zurück mit Q.
    .terse = Q zurück.

## Secrets that go to the braille display alone. These lines are printed in their place.

common-secret = Geheim, nur auf der Braillezeile.
    .terse = Nur in Braille.
common-secret-hold = Geheim, nur in Braille. Dann Eingabe.
    .terse = Geheim. Eingabe.
common-secret-choice = Auswahl { $number }
