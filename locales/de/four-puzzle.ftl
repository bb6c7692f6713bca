### Vier Gewinnt: the puzzles. $moves counts one player's own moves.

four-puzzle-moves =
    { $moves ->
        [one] einem Zug
       *[other] { $moves } Zügen
    }
four-puzzle-win = Sieg in { four-puzzle-moves }
    .terse = Sieg in { $moves }
four-puzzle-defence = Die einzige Rettung
    .terse = Rettung
four-puzzle-task-win = Gewinne in { four-puzzle-moves }.
    .brief = Sieg in { $moves }?
four-puzzle-task-defence = Finde die einzige Rettung.
    .terse = Rette dich.
four-puzzle-nudge = Such in Spalte { $first } bis { $last }.
    .terse = Spalte { $first } bis { $last }.
four-puzzle-saved = Nur Spalte { $column } hält die Partie.
    .terse = Spalte { $column } rettet.

## A wrong try, which is not played: first the verdict, then $who's best reply.

four-puzzle-loses = Spalte { $column } verliert.
four-puzzle-no-win = Spalte { $column } reicht nicht.
    .terse = { $column } reicht nicht.
four-puzzle-slow = Spalte { $column } gewinnt erst später.
    .terse = { $column } ist zu langsam.
four-puzzle-reply-win =
    { $moves ->
        [one] { $who } gewinnt dann mit Spalte { $reply }.
       *[other] { $who } wählt { $reply } und siegt in { $moves } Zügen.
    }
    .full = { $who } wirft dann in Spalte { $reply } und gewinnt in { four-puzzle-moves }.
    .terse = { $who } siegt mit { $reply }.
four-puzzle-reply-draw = { $who } spielt mit Spalte { $reply } unentschieden.
    .brief = { $who } hält mit Spalte { $reply } das Remis.
    .full = { $who } wirft dann in Spalte { $reply } und hält das Unentschieden.
    .terse = { $who } hält mit { $reply }.
four-puzzle-reply-loss = { $who } hält dich mit Spalte { $reply } auf.
    .terse = { $who } bremst mit { $reply }.
# Without the exact search, the result may be open.
four-puzzle-reply-open = { $who } antwortet mit Spalte { $reply }.
    .terse = { $who } nimmt { $reply }.

four-puzzle-rules =
    Jede Aufgabe ist eine Stellung mit höchstens elf Steinen.
    Du bist dran, und nur ein erster Zug ist richtig.
    Bei "Sieg in 3 Zügen" macht spätestens dein dritter Stein die Vier voll.
    Der Computer verteidigt sich dabei so gut, wie es geht.
    Bei der einzigen Rettung verlieren alle Züge bis auf einen.
    P und B zeigen das Brett, T nennt die Aufgabe.
    Ein falscher Zug wird erklärt und nicht gespielt.
    I gibt eine Idee, ein zweites I verrät den Zug.
    N springt zur nächsten Aufgabe.
    Gelöste Aufgaben merkt sich das Programm für jeden Namen.
