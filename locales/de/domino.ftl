### Domino. $tile is a domino-tile and $ends a domino-end-numbers; $items is a list with commas.
### The last line of an event and a prompt share the focus line, so their briefest
### wordings must fit 39 cells together, with names of three letters.

## Pieces

# With a colon: a voice reads a hyphen as "Strich".
domino-tile = { $first }:{ $second }
# With "und": "4, 2" would sound like a tile.
domino-end-numbers = { $left } und { $right }
domino-signed =
    { $negative ->
        [yes] minus { $amount }
       *[no] { $amount }
    }
# The next three are used inside other messages, with their $count, $pips or $points.
domino-tile-count =
    { $count ->
        [0] keinen Stein
        [one] einen Stein
       *[other] { $count } Steine
    }
domino-pip-count =
    { $pips ->
        [one] ein Auge
       *[other] { $pips } Augen
    }
domino-point-count =
    { $points ->
        [one] einen Punkt
       *[other] { $points } Punkte
    }

## Events

domino-round = Runde { $round } von { $rounds }.
domino-dealt = { $who } hat { $items }.
    .full = { $who } bekommt { $items }.
    .you = Du hast { $items }.
    .you-full = Du bekommst { $items }.
domino-start-tile = Startstein { $tile }.
    .full = Der Startstein ist { $tile }.
    .brief = Start { $tile }.
domino-laid = { $who } legt { $tile }.
    .brief = { $who }: { $tile }.
    .you = Du legst { $tile }.
    .you-brief = Du: { $tile }.
domino-last-but-one = { $who } legt den vorletzten Stein.
domino-drew = { $who } zieht einen Stein.
    .brief = { $who } zieht.
domino-drew-last = { $who } leert den Vorrat.
    .full = { $who } zieht den letzten Stein aus dem Vorrat.
    .you = Du leerst den Vorrat.
    .you-full = Du ziehst den letzten Stein aus dem Vorrat.
domino-drew-tile = { $who } zieht { $tile }.
    .you = Du ziehst { $tile }.
domino-passed = { $who } passt.
    .full = { $who } kann nicht legen und passt.
    .you = Du passt.

## The end of a round

domino-went-out = { $who } hat keinen Stein mehr.
    .you = Du hast keinen Stein mehr.
domino-blocked = Blockiert: Niemand kann mehr legen.
    .full = Die Runde ist blockiert: Der Vorrat ist leer, und niemand kann mehr legen.
domino-shown = { $who } hat noch { $items }.
    .you = Du hast noch { $items }.
domino-shown-pips = Das macht { domino-pip-count }.
domino-fewest = { $who } hat die wenigsten Augen.
    .you = Du hast die wenigsten Augen.
domino-fewest-tied = Gleichstand bei den wenigsten Augen.
domino-plus = { $first } plus { $second }
# $terms: the pips of the losers, joined by domino-plus.
domino-sum = { $terms } macht { $sum }.
    .full = Die Augen der anderen: { $terms } macht { $sum }.
domino-operator =
    { $won ->
        [yes] plus
       *[no] minus
    }
# One player's total $before the round, the round's $points, and the new $total.
domino-new-total = { $who }: { $before } { domino-operator } { $points } macht { $total }.
    .full = Punkte für { $who }: { $before } { domino-operator } { $points } macht { $total }.
    .brief = { $who }: { domino-operator } { $points }, jetzt { $total }.
    .you = Du: { $before } { domino-operator } { $points } macht { $total }.
    .you-full = Deine Punkte: { $before } { domino-operator } { $points } macht { $total }.
    .you-brief = Du: { domino-operator } { $points }, jetzt { $total }.
domino-round-won = Runde { $round } an { $who }, plus { $points }.
    .full = { $who } gewinnt Runde { $round } und bekommt { domino-point-count }.
    .you = Runde { $round } an dich, plus { $points }.
    .you-full = Du gewinnst Runde { $round } und bekommst { domino-point-count }.
domino-round-tied = Runde { $round } ohne Punkte.
    .full = In Runde { $round } bekommt niemand Punkte.
# An item of the two standings below.
domino-total = { $who } { $score }
    .you = du { $score }
domino-standing = Punkte: { $items }.
domino-final-standing = Endstand: { $items }.

## Prompts, for the player to move alone

# .brief has no full stop: that cell lets two names of four letters stay whole.
domino-prompt-lay = Enden { $ends }. { $who } ist dran.
    .full = Die Enden sind { $ends }. { $who } ist dran.
    .brief = Enden { $ends }. { $who } dran
    .you = Enden { $ends }. Dein Zug.
    .you-full = Die Enden sind { $ends }. Du bist dran.
domino-prompt-draw = Enden { $ends }. { $who } muss ziehen.
    .full = Die Enden sind { $ends }. Nichts passt, { $who } muss ziehen.
    .brief = Enden { $ends }. Ziehen!
    .you = Enden { $ends }. Du musst ziehen.
    .you-full = Die Enden sind { $ends }. Nichts passt, du musst ziehen.
    .you-brief = Enden { $ends }. Ziehen!
domino-prompt-pass = Enden { $ends }. { $who } muss passen.
    .full = Die Enden sind { $ends }. Nichts passt und der Vorrat ist leer, { $who } muss passen.
    .brief = Enden { $ends }. Passen!
    .you = Enden { $ends }. Du musst passen.
    .you-full = Die Enden sind { $ends }. Nichts passt und der Vorrat ist leer, du musst passen.
    .you-brief = Enden { $ends }. Passen!
# The same three after a draw. They follow domino-drew-tile.
domino-drawn-lay = Leg den gezogenen Stein an.
    .full = Der gezogene Stein passt, leg ihn an. Die Enden sind { $ends }.
    .brief = Er passt, leg ihn an.
domino-drawn-draw = Zieh noch einen Stein.
    .full = Der gezogene Stein passt nicht. Zieh noch einen.
    .brief = Zieh noch einen.
domino-drawn-pass = { $who } muss passen.
    .full = Der gezogene Stein passt nicht, { $who } muss passen.
    .you = Du musst passen.
    .you-full = Der gezogene Stein passt nicht, du musst passen.

## T: the task

domino-task = { $who } ist dran. Enden { $ends }.
    .full = { $who } ist dran. Die Enden sind { $ends }.
    .you = Dein Zug. Enden { $ends }.
    .you-full = Du bist dran. Die Enden sind { $ends }.
domino-task-drawn = Schon { domino-tile-count } gezogen.
domino-task-lay = Leg einen passenden Stein an.
    .full = Leg einen passenden Stein an: Tippe seine beiden Zahlen oder drücke die Eingabetaste.
domino-task-draw = Nichts passt. Leertaste zieht.
    .full = Nichts passt. Zieh mit der Leertaste einen Stein.
domino-task-pass = Nichts passt. Passe mit Leertaste.
    .full = Nichts passt, und ziehen geht nicht mehr. Passe mit der Leertaste.

## Making a move

domino-menu = Enden { $ends }. Welcher Zug?
    .full = Die Enden sind { $ends }. Welcher Zug?
# $at: the end that the tile touches; $ends: the ends afterwards.
domino-choice-lay = { $tile } an die { $at }, dann Enden { $ends }
domino-choice-draw = Nichts passt: einen Stein ziehen
domino-choice-pass = Nichts passt: passen
domino-typing = Stein { $number }
# $why is a domino-refuse message and $way a domino-way message.
domino-refusal = { $why } { $way }
domino-refusal-ends = { $why } Enden { $ends }.
    .full = { $why } Die Enden sind { $ends }.
domino-refuse-misfit = { $tile } passt nicht.
domino-refuse-missing = { $who } hat { $tile } nicht.
    .brief = { $tile } fehlt.
    .you = { $tile } fehlt dir.
    .you-full = Du hast den Stein { $tile } nicht.
domino-refuse-fits = Ein Stein passt.
    .full = Wer legen kann, darf weder ziehen noch passen.
domino-refuse-none = Kein Zug mit { $number }.
    .full = Kein passender Stein trägt eine { $number }.
domino-refuse-half = Ein Stein hat zwei Zahlen. Tippe beide.
domino-refuse-number = Keine { $number } im Spiel. Wähle 0 bis 6.
    .full = Kein Stein trägt eine { $number }. Die Zahlen gehen von 0 bis 6.
# $items: all $count legal moves; $first: one of them.
domino-way-lay = Möglich: { $items }.
    .brief =
        { $count ->
            [one] Leg { $first }.
           *[other] Leg etwa { $first }.
        }
domino-way-draw = Leertaste zieht.
    .full = Nichts passt. Zieh mit der Leertaste einen Stein.
domino-way-pass = Passe mit Leertaste.
    .full = Nichts passt. Passe mit der Leertaste.

## B: four readings, each with its heading

domino-by-chain = Kette mit den Enden { $ends }
domino-chain = Von links: { $items }.
domino-by-players = Steine auf der Hand und im Vorrat
domino-held = { $who } hat { domino-tile-count }.
    .you = Du hast { domino-tile-count }.
domino-stock =
    { $count ->
        [0] Der Vorrat ist leer.
        [one] Im Vorrat liegt ein Stein.
       *[other] Im Vorrat liegen { $count } Steine.
    }
domino-by-numbers = Wie oft jede Zahl schon liegt
# $count of the seven tiles that bear $number are in the chain.
domino-out =
    { $count ->
        [0] Mit { $number } liegt noch kein Stein.
        [one] Mit { $number } liegt einer von 7 Steinen.
        [7] Mit { $number } liegen alle 7 Steine.
       *[other] Mit { $number } liegen { $count } von 7 Steinen.
    }
domino-by-draws = Wer bei welchen Enden ziehen musste
domino-times =
    { $draws ->
        [one] einmal
        [2] zweimal
       *[other] dreimal
    }
# A turn with $draws draws at these $ends, and one that ended in a pass.
domino-stuck = { $who } zog { domino-times } bei { $ends }.
    .you = Du zogst { domino-times } bei { $ends }.
domino-stuck-passed =
    { $draws ->
        [0] { $who } passte bei { $ends }.
       *[other] { $who } zog { domino-times } bei { $ends }, passte.
    }
    .full =
        { $draws ->
            [0] { $who } passte bei { $ends }.
           *[other] { $who } zog { domino-times } bei { $ends } und passte dann.
        }
    .you =
        { $draws ->
            [0] Du hast bei { $ends } gepasst.
           *[other] Du zogst { domino-times } bei { $ends }, umsonst.
        }
domino-never-stuck = { $who } musste noch nicht ziehen.
    .you = Du musstest noch nicht ziehen.

## K: the listener's tiles

domino-own-fitting = Passend: { $items }.
# $tile: a tile that fits both ends, turned the other way.
domino-own-both = Auch andersherum: { $tile }.
    .full = Ein Stein passt an beide Enden, also auch als { $tile }.
domino-own-listener = Du hörst zu und hast keine Steine.
domino-own-rest = Sonst: { $items }.
domino-own-none = Nichts passt: { $items }.
domino-own = { $who } hat { domino-tile-count }, { domino-pip-count }.
    .you = Du hast { domino-tile-count }, { domino-pip-count }.

## P: the diagram. A row's value is its label, and all four have the same length.

domino-row-chain = Kette
    .full = Die Kette von links: { $items }.
domino-row-more = dann{ " " }
    .full = Dann { $items }.
domino-row-fitting = Passt
    .full = Auf der Hand passend: { $items }.
domino-row-rest = Sonst
    .full = Auf der Hand nicht passend: { $items }.
domino-legend-end = { $symbol } steht für ein offenes Ende.
    .full = Das Zeichen { $symbol } steht für ein offenes Ende.
domino-legend-tile = Je zwei Ziffern sind ein Stein.

## The key table and the set-up

domino-key-tile = Zwei Ziffern: diesen Stein legen
    .full = Zwei Ziffern legen einen Stein, die anliegende Hälfte zuerst.
domino-key-draw = Leertaste: ziehen oder passen
domino-key-board = Kette, Vorrat, Zahlen, wer zog
domino-key-own = Eigene Steine, passende zuerst
domino-option-rounds = Runden: { $value }
domino-option-rounds-question = Wie viele Runden? { $least } bis { $most }.
