### Vier Gewinnt: the hint. $column is the move that it recommends, and $who the rival.
### Use words for winning and losing only where they stand here: those cases are proven.

## The move and its reason

four-hint-wins = Spalte { $column } gewinnt sofort, { four-way }.
    .full = Spalte { $column } gewinnt sofort: Die Linie läuft { four-way }.
# $way: how the rival's line runs.
four-hint-line =
    { $way ->
        [across] die Reihe
        [up] den Stapel
       *[other] die Diagonale
    }
four-hint-blocks = Spalte { $column } blockt { four-hint-line } von { $who }.
    .brief = Spalte { $column } blockt { four-hint-line }.
# $targets: the $count columns with a threat. In a single one, two threats are stacked.
four-hint-traps =
    { $count ->
        [one] Spalte { $column } droht zweimal in Spalte { $targets }.
       *[other] Spalte { $column } droht doppelt: { $targets }.
    }
    .full =
        { $count ->
            [one] Spalte { $column } schafft zwei Drohungen übereinander, in Spalte { $targets }.
           *[other] Spalte { $column } schafft eine Doppeldrohung, in Spalte { $targets }.
        }
four-hint-defuses = Spalte { $column } stoppt eine Doppeldrohung.
    .full = Spalte { $column } verhindert, dass { $who } eine Doppeldrohung schafft.
# $targets: the column in which the rival must answer.
four-hint-forces = Spalte { $column } zwingt { $who } in Spalte { $targets }.
    .full = Spalte { $column } schafft eine Drohung, die { $who } in Spalte { $targets } blocken muss.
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
