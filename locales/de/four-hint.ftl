### Vier Gewinnt: the hint. $column is the move that it recommends.

four-hint-solid = Spalte { $column } sieht am besten aus.
