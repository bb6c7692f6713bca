### Domino: the whole turn of another player, $who, with $count draws.
### On the display, turns lack their full stop, so that they can share a sentence.
### For speech, each is a sentence of its own.

# Only between two turns that are $plain, a tile and no more, is a comma clear enough.
domino-turn-series =
    { $plain ->
        [yes] { $first }, { $second }
       *[no] { $first }. { $second }
    }
    .full = { $first } { $second }
# Two $plain turns for which the names leave no room. The order of the seats tells whose they are.
domino-turn-both = { $turns }
    .terse = Dann { $first }, { $second }
domino-turn-sentence = { $turns }.
    .full = { $turns }

domino-turn-count =
    { $count ->
        [one] einen
       *[other] { $count }
    }
domino-turn-laid = { $who } legt { $tile }
    .full = { $who } legt { $tile }.
    .brief = { $who } { $tile }
domino-turn-opened = { $who } eröffnet mit { $tile }
    .full = { $who } eröffnet mit { $tile }.
    .brief = { $who } eröffnet { $tile }
    .terse = { $who } legt { $tile }
    .tiny = { $who } { $tile }
domino-turn-passed = { $who } passt
    .full = { $who } kann nicht legen und passt.
domino-turn-drew = { $who } zieht { domino-tile-count }
    .full = { $who } zieht { domino-tile-count }.
    .brief = { $who } zieht { domino-turn-count }
    .terse = { $who } zog { $count }
domino-turn-drew-laid = { $who } zieht { domino-turn-count } und legt { $tile }
    .full = { $who } zieht { domino-tile-count } und legt { $tile }.
    .brief = { $who } zieht { domino-turn-count }, legt { $tile }
    .terse = { $who } zog { $count }, { $tile }
    .tiny = { $who } zog { $count }
domino-turn-drew-passed = { $who } zieht { domino-turn-count } und passt
    .full = { $who } zieht { domino-tile-count } und muss passen.
    .brief = { $who } zieht { domino-turn-count }, passt
    .terse = { $who } zog { $count }, passt
    .tiny = { $who } passt

## Added to a $turn

# Whoever $drew and has one tile left had only one before, so that is no news.
domino-turn-one-left = { $turn } und hat noch einen
    .full = { $turn } { $who } hat nur noch einen Stein.
    .brief =
        { $drew ->
            [yes] { $turn }
           *[no] { $turn }, einer übrig
        }
    .terse =
        { $drew ->
            [yes] { $turn }
           *[no] { $turn }, noch 1
        }
    .tiny =
        { $drew ->
            [yes] { $turn }
           *[no] { $who }: noch 1
        }
# It follows from the draws, so it is the first thing to go.
domino-turn-emptied = { $turn }, Vorrat leer
    .full = { $turn } Der Vorrat ist leer.
    .brief = { $turn }
