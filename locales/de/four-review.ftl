### Vier Gewinnt: the review. $number counts the moves of both players from the empty board on.
### The ids name the result that best play gives $who before and after the move.

four-review-win-to-draw = Zug { $number }, { $who }: Remis statt Sieg.
    .full = In Zug { $number } vergibt { $who } den Sieg. Bei bestem Spiel bleibt ein Unentschieden.
    .you = Zug { $number }, du: Remis statt Sieg.
    .you-full = In Zug { $number } vergibst du den Sieg. Bei bestem Spiel bleibt ein Unentschieden.
four-review-win-to-loss = Zug { $number }, { $who }: Niederlage statt Sieg.
    .full = In Zug { $number } vergibt { $who } den Sieg und steht danach auf Verlust.
    .you = Zug { $number }, du: Niederlage statt Sieg.
    .you-full = In Zug { $number } vergibst du den Sieg und stehst danach auf Verlust.
four-review-draw-to-loss = Zug { $number }, { $who }: Niederlage statt Remis.
    .full = In Zug { $number } vergibt { $who } das Unentschieden und steht danach auf Verlust.
    .you = Zug { $number }, du: Niederlage statt Remis.
    .you-full = In Zug { $number } vergibst du das Unentschieden und stehst danach auf Verlust.
# $column: the move that was made. $better: up to three columns that keep the result.
four-review-better = Statt Spalte { $column } besser { $better }.
    .full = Besser als Spalte { $column } war Spalte { $better }.

## Without the exact search, some results stay open.

four-review-no-solver =
    Die genaue Suche lädt hier nicht.
    Vor allem frühe Züge bleiben unklar.
four-review-win-to-open = Zug { $number }, { $who }: Sieg war erzwingbar.
    .full = In Zug { $number } konnte { $who } den Sieg erzwingen. Ob das danach noch ging, ist unklar.
    .you = Zug { $number }, du: Sieg war erzwingbar.
    .you-full = In Zug { $number } konntest du den Sieg erzwingen. Ob das danach noch ging, ist unklar.
four-review-open-to-loss = Zug { $number }, { $who }: Das verliert.
    .full = Nach Zug { $number } steht { $who } auf Verlust. Ob das vorher schon so war, ist unklar.
    .you = Zug { $number }, du: Das verliert.
    .you-full = Nach Zug { $number } stehst du auf Verlust. Ob das vorher schon so war, ist unklar.
four-review-perhaps-better = Statt Spalte { $column } eher { $better }.
    .full = Mehr Aussicht als Spalte { $column } bot Spalte { $better }.
# $count of the $total moves could not be judged for certain.
four-review-unjudged = Unklar gebliebene Züge: { $count } von { $total }.
