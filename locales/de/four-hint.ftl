### Vier Gewinnt: the hint. $column is the move that it recommends, and $who the rival.
### Use words for winning and losing only where they stand here: those cases are proven.

## The move and its reason

# $way: how the line runs.
four-hint-way =
    { $way ->
        [across] waagerecht
        [up] senkrecht
       *[other] diagonal
    }
four-hint-wins = Spalte { $column } gewinnt sofort, { four-hint-way }.
    .full = Spalte { $column } gewinnt sofort: Die Linie läuft { four-hint-way }.
# $way: how the rival's line runs.
four-hint-line =
    { $way ->
        [across] die Reihe
        [up] den Stapel
       *[other] die Diagonale
    }
four-hint-blocks = Spalte { $column } blockt { four-hint-line } von { $who }.
    .brief = Spalte { $column } blockt { four-hint-line }.
# $targets: the columns with a threat. $where: "several" of them, the one "above" the new stone,
# or an "other" one. In a single column, two threats are stacked.
four-hint-traps =
    { $where ->
        [several] Spalte { $column } droht doppelt: { $targets }.
        [above] Spalte { $column } droht zweimal direkt darüber.
       *[other] Spalte { $column } droht zweimal in Spalte { $targets }.
    }
    .full =
        { $where ->
            [several] Spalte { $column } schafft eine Doppeldrohung, in Spalte { $targets }.
            [above] Spalte { $column } schafft zwei Drohungen, auf den beiden Feldern darüber.
           *[other] Spalte { $column } schafft zwei Drohungen übereinander, in Spalte { $targets }.
        }
four-hint-defuses = Spalte { $column } stoppt eine Doppeldrohung.
    .full = Spalte { $column } verhindert, dass { $who } eine Doppeldrohung schafft.
# One threat that the rival must block at once. $targets and $where are as above.
four-hint-forces =
    { $where ->
        [above] Spalte { $column } droht direkt darüber.
       *[other] Spalte { $column } zwingt { $who } in Spalte { $targets }.
    }
    .full =
        { $where ->
            [above] Spalte { $column } schafft eine Drohung, die { $who } direkt darüber blocken muss.
           *[other] Spalte { $column } schafft eine Drohung, die { $who } in Spalte { $targets } blocken muss.
        }
four-hint-prepares = Spalte { $column } baut eine Drohung auf.
    .full = Spalte { $column } baut eine Drohung für später auf.
# Follows four-hint-prepares. $column and $row: the place that would complete the line.
four-hint-gap = Dann fehlt nur Spalte { $column }, Reihe { $row }.
    .full = Zur Vier fehlt dann nur das Feld in Spalte { $column }, Reihe { $row }.
four-hint-hinders = Spalte { $column } stört eine Linie von { $who }.
    .full = Spalte { $column } nimmt { $who } ein Feld, mit dem eine Drohung entstünde.
    .brief = Spalte { $column } stört eine Linie.
four-hint-centre = Spalte { $column } stärkt die Mitte.
    .full = Spalte { $column } stärkt die Mitte, durch die die meisten Linien laufen.
# $count: the lines of four through this place that hold no stone of the rival.
four-hint-lines =
    { $count ->
        [one] Spalte { $column } baut an einer freien Linie.
       *[other] Spalte { $column } baut an { $count } freien Linien.
    }
four-hint-waits = Spalte { $column } wartet ab.
    .full = Spalte { $column } wartet ab. Etwas Besseres ist nicht in Sicht.
four-hint-loses = Spalte { $column }, aber jeder Zug verliert.
    .full = Nimm Spalte { $column }. Leider kann { $who } nach jedem Zug sofort gewinnen.

# $columns: where a stone would let the rival complete a line on top of it.
four-hint-avoid = Meide Spalte { $columns }: darüber gewinnt { $who }.
    .full = Meide Spalte { $columns }, denn auf dem Feld darüber gewinnt { $who }.
    .brief = Meide Spalte { $columns }.

## How the game ends if both play their best

# $moves: the player's own moves, this one included; at least 2.
four-hint-ends-win = Bei bestem Spiel: Sieg in { $moves } Zügen.
    .full = Bei bestem Spiel gewinnt das in höchstens { $moves } eigenen Zügen.
four-hint-ends-draw = Bei bestem Spiel: unentschieden.
    .full = Bei bestem Spiel endet die Partie unentschieden.
four-hint-ends-loss = Bei bestem Spiel gewinnt { $who }.
    .full = Bei bestem Spiel gewinnt { $who }, aber ein Fehler kann das noch ändern.
