### Vier Gewinnt. Columns and rows count from 1; row 1 is the bottom.

## Events

# $stones: how many stones the starting position holds.
four-started =
    { $stones ->
        [0] Das Brett ist leer.
        [one] Ein Stein liegt schon.
       *[other] { $stones } Steine liegen schon.
    }
    .terse =
        { $stones ->
            [0] Brett leer.
            [one] Ein Stein.
           *[other] { $stones } Steine.
        }
    .tiny =
        { $stones ->
            [0] Leer.
            [one] Ein Stein.
           *[other] { $stones } Steine.
        }
four-dropped = { $who }: Spalte { $column }, Reihe { $row }.
    .full = { $who } wirft in Spalte { $column }, Reihe { $row }.
    .you = Du: Spalte { $column }, Reihe { $row }.
    .you-full = Du wirfst in Spalte { $column }, Reihe { $row }.
    .terse = { $who } S{ $column } R{ $row }.
    .you-terse = Du S{ $column } R{ $row }.
# $columns: where the rival's next stone would win.
four-threat = { $who } droht in Spalte { $columns }.
    .full = Achtung, { $who } droht in Spalte { $columns } zu gewinnen.
    .brief = Gefahr: Spalte { $columns }.
    .terse = Gefahr { $columns }.
# The way in which a winning line runs; its ends follow on the next line.
four-way =
    { $way ->
        [across] waagerecht
        [up] senkrecht
       *[other] diagonal
    }
four-connected = { $who } hat { $count } Steine { four-way }.
    .you = Du hast { $count } Steine { four-way }.
    .terse = { $who }: { $count } in Linie.
    .you-terse = Du: { $count } in Linie.
four-line-across = Reihe { $row }, Spalte { $column } bis { $column2 }.
    .full = Sie liegen in Reihe { $row }, von Spalte { $column } bis { $column2 }.
    .terse = R{ $row }, S{ $column } bis { $column2 }.
four-line-up = Spalte { $column }, Reihe { $row } bis { $row2 }.
    .full = Sie liegen in Spalte { $column }, von Reihe { $row } bis { $row2 }.
    .terse = S{ $column }, R{ $row } bis { $row2 }.
four-line-rising = Spalte { $column } bis { $column2 }, Reihe { $row } bis { $row2 }.
    .full = Sie steigen von Spalte { $column }, Reihe { $row } bis Spalte { $column2 }, Reihe { $row2 }.
    .terse = Steigend S{ $column } R{ $row }.
four-line-falling = Spalte { $column } bis { $column2 }, Reihe { $row } bis { $row2 }.
    .full = Sie fallen von Spalte { $column }, Reihe { $row } bis Spalte { $column2 }, Reihe { $row2 }.
    .terse = Fallend S{ $column } R{ $row }.
four-filled = Das Brett ist voll.
    .terse = Brett voll.

## Moves

four-task = { $who } wählt eine Spalte.
    .full = { $who } ist dran und wählt eine Spalte.
    .you = Dein Zug. Wähle Spalte 1 bis 7.
    .you-full = Du bist dran. Wähle eine Spalte von 1 bis 7.
    .terse = { $who } ist dran.
    .you-terse = Wähle 1 bis 7.
four-menu = In welche Spalte?
    .tiny = Wohin?
# $row: where the stone would land.
four-choice = Spalte { $column }, Reihe { $row }
    .terse = Spalte { $column } Reihe { $row }
    .tiny = S{ $column } R{ $row }
four-full = Spalte { $column } ist voll. Wähle eine andere.
    .terse = Spalte { $column } ist voll.
four-no-column = Keine Spalte { $column }. Wähle 1 bis 7.
    .full = Es gibt keine Spalte { $column }. Wähle 1 bis 7.
    .terse = Wähle 1 bis 7.

## The board in words. $items lists the places of a line in order, with equal neighbours counted.

four-listed = { $name }: { $items }.
four-list-name = { $name }:
four-list-rest = { $items }.
four-empty = leer
# In words, as a digit would sound like a column.
four-times =
    { $count ->
        [2] zweimal
        [3] dreimal
        [4] viermal
        [5] fünfmal
        [6] sechsmal
       *[7] siebenmal
    }
four-gap =
    { $count ->
        [one] frei
       *[other] { four-times } frei
    }
four-run =
    { $count ->
        [one] { $who }
       *[other] { four-times } { $who }
    }
    .you =
        { $count ->
            [one] du
           *[other] { four-times } du
        }
four-by-columns = Spalten, von unten gelesen
    .terse = Spalten
four-by-rows = Reihen, von links gelesen
    .terse = Reihen
four-by-diagonals = Diagonalen, von links gelesen
    .terse = Diagonalen
four-column = Spalte { $column }
    .terse = S{ $column }
four-row = Reihe { $row }
    .terse = R{ $row }
four-diagonal-rising = Steigend ab Spalte { $column }, Reihe { $row }
    .brief = Steigend S{ $column } R{ $row }
four-diagonal-falling = Fallend ab Spalte { $column }, Reihe { $row }
    .brief = Fallend S{ $column } R{ $row }
four-no-stones = Auf keiner Diagonale liegt ein Stein.
    .terse = Alle leer.
four-stone-count =
    { $count ->
        [0] noch keinen Stein
        [one] einen Stein
       *[other] { $count } Steine
    }
four-own = { $who } hat { four-stone-count } im Brett.
    .you = Du hast { four-stone-count } im Brett.
    .terse = Steine { $who }
    .you-terse = Deine Steine
four-own-column = Spalte { $column }: Reihe { $rows }.
    .terse = S{ $column }: R{ $rows }.

## The diagram. A legend line starts with its symbol and a space.

four-column-numbers = { $digits } Spalten
    .full = Spalten 1 bis 7, von links nach rechts.
four-legend = { $symbol } steht für { $who }.
    .full = Das Zeichen { $symbol } steht für { $who }.
    .you = { $symbol } steht für dich.
    .you-full = Das Zeichen { $symbol } steht für dich.
    .terse = { $symbol } { $who }
    .you-terse = { $symbol } du
four-legend-empty = { $symbol } steht für ein freies Feld.
    .full = Das dritte Zeichen steht für ein freies Feld.
    .terse = { $symbol } frei

## Exploring. $stone is four-run, or four-gap for a free place.

four-square = Spalte { $column }, Reihe { $row }: { $stone }.
    .terse = S{ $column } R{ $row }: { $stone }.
# Marks that place among the $items of a line through it.
four-here = hier { $stone }
four-through-across = Waagerecht
    .full = Waagerecht, von links
four-through-up = Senkrecht
    .full = Senkrecht, von unten
four-through-rising = Steigend
    .full = Steigend, von links unten
four-through-falling = Fallend
    .full = Fallend, von links oben
four-too-short = zu kurz für vier
    .terse = zu kurz

## The key table

four-key-column = 1 bis 7: Stein in diese Spalte
    .terse = 1 bis 7: Spalte
four-key-board = Brett: Spalten, Reihen, Diagonalen
    .terse = Brett
four-key-own = Deine Steine, dann die anderen
    .terse = Steine
four-key-lines = Linien durch das Feld am Cursor
    .terse = Linien am Feld
