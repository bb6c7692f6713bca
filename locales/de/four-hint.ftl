### Vier Gewinnt: the hint. $column is the move that it recommends, and $who the rival.
### Use words for winning and losing only where they stand here: those cases are proven.

## The move and its reason

four-hint-wins = Spalte { $column } gewinnt sofort, { four-way }.
    .full = Spalte { $column } gewinnt sofort: Die Linie läuft { four-way }.
    .terse = Spalte { $column } gewinnt.
# $way: how the rival's line runs.
four-hint-line =
    { $way ->
        [across] die Reihe
        [up] den Stapel
       *[other] die Diagonale
    }
four-hint-blocks = Spalte { $column } blockt { four-hint-line } von { $who }.
    .brief = Spalte { $column } blockt { four-hint-line }.
    .terse = Spalte { $column } blockt.
# $targets: the columns with a threat. $where: "several" of them, or "one", in which two threats
# are stacked.
four-hint-traps =
    { $where ->
        [several] Spalte { $column } droht doppelt: { $targets }.
       *[one] Spalte { $column } droht zweimal in Spalte { $targets }.
    }
    .full =
        { $where ->
            [several] Spalte { $column } schafft eine Doppeldrohung, in Spalte { $targets }.
           *[one] Spalte { $column } schafft zwei Drohungen übereinander, in Spalte { $targets }.
        }
    .terse = S{ $column } droht doppelt.
four-hint-defuses = Spalte { $column } stoppt eine Doppeldrohung.
    .full = Spalte { $column } verhindert, dass { $who } eine Doppeldrohung schafft.
    .terse = Spalte { $column } wehrt ab.
# One threat that the rival must block at once, in the column $targets.
four-hint-forces = Spalte { $column } zwingt { $who }, in { $targets } zu blocken.
    .full = Spalte { $column } schafft eine Drohung, die { $who } in Spalte { $targets } blocken muss.
    .terse = S{ $column } erzwingt S{ $targets }.
four-hint-prepares = Spalte { $column } baut eine Drohung auf.
    .full = Spalte { $column } baut eine Drohung für später auf.
    .terse = Spalte { $column } baut auf.
# Follows four-hint-prepares. $column and $row: the place that would complete the line.
four-hint-gap = Dann fehlt nur Spalte { $column }, Reihe { $row }.
    .full = Zur Vier fehlt dann nur das Feld in Spalte { $column }, Reihe { $row }.
    .terse = Dann fehlt S{ $column } R{ $row }.
four-hint-hinders = Spalte { $column } stört eine Linie von { $who }.
    .full = Spalte { $column } nimmt { $who } ein Feld, mit dem eine Drohung entstünde.
    .brief = Spalte { $column } stört eine Linie.
    .terse = S{ $column } stört { $who }.
four-hint-centre = Spalte { $column } stärkt die Mitte.
    .full = Spalte { $column } stärkt die Mitte, durch die die meisten Linien laufen.
    .terse = Spalte { $column }, Mitte.
# $count: the lines of four through this place that hold no stone of the rival.
four-hint-lines =
    { $count ->
        [one] Spalte { $column } baut an einer freien Linie.
       *[other] Spalte { $column } baut an { $count } freien Linien.
    }
    .terse = Spalte { $column } baut an.
four-hint-waits = Spalte { $column } ist ein Wartezug.
    .full = Spalte { $column } ist ein Wartezug. Etwas Besseres ist nicht in Sicht.
    .terse = S{ $column } als Wartezug.
four-hint-loses = Spalte { $column }, aber jeder Zug verliert.
    .full = Nimm Spalte { $column }. Leider kann { $who } nach jedem Zug sofort gewinnen.
    .terse = Jeder Zug verliert.

# $columns: where a stone would let the rival complete a line on top of it.
four-hint-avoid = Meide Spalte { $columns }: darüber gewinnt { $who }.
    .full = Meide Spalte { $columns }, denn auf dem Feld darüber gewinnt { $who }.
    .brief = Meide Spalte { $columns }.
    .terse = Meide S{ $columns }.

## How the game ends if both play their best

# $moves: the player's own moves, this one included; at least 2.
four-hint-ends-win = Bei bestem Spiel: Sieg in { $moves } Zügen.
    .full = Bei bestem Spiel gewinnt das in höchstens { $moves } eigenen Zügen.
    .terse = Sieg in { $moves } Zügen.
four-hint-ends-draw = Bei bestem Spiel: unentschieden.
    .full = Bei bestem Spiel endet die Partie unentschieden.
    .terse = Das hält Remis.
four-hint-ends-loss = Bei bestem Spiel gewinnt { $who }.
    .full = Bei bestem Spiel gewinnt { $who }, aber ein Fehler kann das noch ändern.
    .terse = { $who } steht besser.
