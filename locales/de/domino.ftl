### Domino. $tile is a domino-tile and $ends a domino-end-numbers; $items is a list with commas.
### A terse wording fits 19 cells with a name of four letters. The manual explains them.
### A message that ends in pair is about the partners $who and $partner; tersely, $who alone
### stands for both.

## Pieces

# With a colon: a voice reads a hyphen as "Strich".
domino-tile = { $first }:{ $second }
# With "und": "4, 2" would sound like a tile.
domino-end-numbers = { $left } und { $right }
# NVDA and eSpeak say "minus" for the sign, as long as it touches the number.
domino-signed =
    { $negative ->
        [yes] minus { $amount }
       *[no] { $amount }
    }
    .terse =
        { $negative ->
            [yes] -{ $amount }
           *[no] { $amount }
        }
# The next four are used inside other messages, with their $count, $pips or $points.
domino-tile-count =
    { $count ->
        [0] keinen Stein
        [one] einen Stein
       *[other] { $count } Steine
    }
domino-tile-number =
    { $count ->
        [0] kein Stein
        [one] ein Stein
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

## The deal

domino-round = Runde { $round } von { $rounds }.
    .tiny = Runde { $round }.
domino-round-to-target = Runde { $round }, Ziel { $target } Punkte.
    .full = Runde { $round }. Gespielt wird bis { $target } Punkte.
    .terse = Runde { $round } bis { $target }.
    .tiny = Runde { $round }.
domino-partners = { $who } spielt mit { $partner }.
    .terse = { $who } mit { $partner }.
    .you = Du spielst mit { $partner }.
    .you-terse = Du mit { $partner }.
# The brief wording gets five tiles onto one line of 40 cells.
domino-dealt = { $who } hat { $items }.
    .full = { $who } bekommt { $items }.
    .terse = Hand { $items }.
    .you = Du hast { $items }.
    .you-full = Du bekommst { $items }.
    .you-brief =
        { $count ->
            [5] Hand { $items }.
           *[other] Du hast { $items }.
        }
    .you-terse = Hand { $items }.
domino-start-tile = Startstein { $tile }.
    .full = Der Startstein ist { $tile }.
    .brief = Start { $tile }.
domino-opener = { $who } darf eröffnen.
    .terse = { $who } eröffnet.
    .you = Du darfst eröffnen.
    .you-terse = Du eröffnest.

## Single moves. domino-turn.ftl has the other players' whole turns.

domino-opened = { $who } eröffnet mit { $tile }.
    .terse = { $who } legt { $tile }.
    .tiny = { $who } { $tile }.
    .you = Du eröffnest mit { $tile }.
    .you-terse = Du legst { $tile }.
    .you-tiny = Du { $tile }.
domino-laid = { $who } legt { $tile }.
    .terse = { $who } { $tile }.
    .you = Du legst { $tile }.
    .you-terse = Du { $tile }.
domino-one-left = { $who } hat nur noch einen Stein.
    .terse = { $who }: noch einer.
domino-drew = { $who } zieht einen Stein.
    .brief = { $who } zieht.
domino-drew-last = { $who } leert den Vorrat.
    .full = { $who } zieht den letzten Stein aus dem Vorrat.
    .terse = { $who } leert Vorrat.
    .you = Du leerst den Vorrat.
    .you-full = Du ziehst den letzten Stein aus dem Vorrat.
    .you-terse = Vorrat leer.
domino-drew-tiles = { $who } zieht { $items }.
    .terse = Neu { $items }.
    .you = Du ziehst { $items }.
    .you-terse = Neu { $items }.
domino-passed = { $who } passt.
    .full = { $who } kann nicht legen und passt.
    .you = Du passt.

## The result of a round

# $winners in the message after these: an object on the display, a sentence for speech.
domino-winner = { $who }
    .full = { $who } gewinnt Runde { $round } und bekommt { domino-point-count }.
    .you = dich
    .you-full = Du gewinnst Runde { $round } und bekommst { domino-point-count }.
    .you-terse = du
domino-winner-of-pair = { $who } und { $partner }
    .full = { $who } und { $partner } gewinnen Runde { $round } und bekommen { domino-point-count }.
    .terse = { $who }
    .you = euch
    .you-full = Du und { $partner }, ihr gewinnt Runde { $round } und bekommt { domino-point-count }.
    .you-terse = ihr
domino-round-won = Runde { $round } an { $winners }, plus { $points }.
    .full = { $winners }
    .terse = Runde: { $winners } +{ $points }.
    .tiny = Runde: { $winners }.
domino-round-blocked = Blockiert.
    .full = Blockiert: Niemand kann mehr legen.
domino-round-tied = Runde { $round } ohne Punkte.
    .full = In Runde { $round } gibt es keine Punkte.
    .terse = Keine Punkte.
domino-round-over = Runde { $round } ist zu Ende.
    .terse = Runde { $round } vorbei.

## Its arithmetic

domino-went-out = { $who } hat keinen Stein mehr.
    .terse = { $who } ist fertig.
    .you = Du hast keinen Stein mehr.
    .you-terse = Du bist fertig.
domino-shown = { $who } hat noch { $items }.
    .terse = { $who } hat { $items }.
    .you = Du hast noch { $items }.
    .you-terse = Du hast { $items }.
domino-shown-pips =
    { $pips ->
        [one] Das ist ein Auge.
       *[other] Das sind { $pips } Augen.
    }
    .terse =
        { $pips ->
            [one] Ein Auge.
           *[other] { $pips } Augen.
        }
domino-pips-pair = { $who } und { $partner } haben { domino-pip-count }.
    .full = { $who } und { $partner } haben zusammen { domino-pip-count }.
    .terse = Paar { $who }: { $pips }.
    .you = Ihr habt zusammen { domino-pip-count }.
    .you-terse = Ihr zusammen: { $pips }.
domino-fewest = { $who } hat die wenigsten Augen.
    .terse = Am wenigsten: { $who }.
    .you = Du hast die wenigsten Augen.
    .you-terse = Am wenigsten: du.
domino-fewest-of-pair = { $who } und { $partner } haben weniger Augen.
    .terse = Weniger: { $who }.
    .you = Ihr habt weniger Augen.
    .you-terse = Weniger: ihr.
domino-fewest-tied = Gleichstand bei den wenigsten Augen.
    .terse = Gleichstand.
domino-plus = { $first } plus { $second }
# $terms: the pips of the losers, joined by domino-plus.
domino-sum = { $terms } ergibt { $pips }.
    .full = Die Augen der anderen: { $terms } ergibt { $pips }.
    .terse = Summe { $pips }.
domino-change =
    { $won ->
        [yes] plus { $points }
       *[no] minus { $points }
    }
# $change: a domino-change; $total: the standing after it.
domino-new = { $who }: { $change }, jetzt { $total }.
    .full = Für { $who } { $change }. Neuer Stand: { $total }.
    .terse = { $who }: { $change }.
    .you = Du: { $change }, jetzt { $total }.
    .you-full = Für dich { $change }. Neuer Stand: { $total }.
    .you-terse = Du: { $change }.
domino-new-of-pair = { $who } und { $partner }: { $change }, jetzt { $total }.
    .full = Für { $who } und { $partner } { $change }. Neuer Stand: { $total }.
    .terse = { $who }: { $change }.
    .you = Ihr: { $change }, jetzt { $total }.
    .you-full = Für euch { $change }. Neuer Stand: { $total }.
    .you-terse = Ihr: { $change }.
# The items of the two standings below.
domino-total = { $who } { $score }
    .you = du { $score }
domino-total-of-pair = { $who } und { $partner } { $score }
    .terse = { $who } { $score }
    .you = ihr { $score }
domino-standing = Stand: { $items }.
# The second line of either, for partners. Also the first, where the word would cost a key.
domino-standing-bare = { $items }.
    .full = Stand: { $items }.
domino-final-standing = Endstand: { $items }.

## Prompts, for the player to move alone. Each must make sense on a line of its own. With several
## at one keyboard it follows another's move, so there every wording has the name.

domino-prompt-lay = Enden { $ends }. { $who } ist dran.
    .full = Die Enden sind { $ends }. { $who } ist dran.
    .brief = Enden { $ends }. { $who } dran.
    .terse = { $ends }. { $who }
    .you = Enden { $ends }. Dein Zug.
    .you-full = Die Enden sind { $ends }. Du bist dran.
    .you-terse = Enden { $ends }. Du
    .you-tiny = { $ends }. Du
domino-prompt-draw = Enden { $ends }. { $who } muss ziehen.
    .full = Die Enden sind { $ends }. Nichts ist legbar, { $who } muss ziehen.
    .terse = { $who } muss ziehen.
    .you = Enden { $ends }. Du musst ziehen.
    .you-full = Die Enden sind { $ends }. Nichts ist legbar, du musst ziehen.
    .you-brief = Enden { $ends }. Ziehen!
    .you-terse = { $ends }. Ziehen!
    .you-tiny = Ziehen!
domino-prompt-pass = Enden { $ends }. { $who } muss passen.
    .full = Die Enden sind { $ends }. { $who } kann weder legen noch ziehen und muss passen.
    .terse = { $who } muss passen.
    .you = Enden { $ends }. Du musst passen.
    .you-full = Die Enden sind { $ends }. Du kannst weder legen noch ziehen und musst passen.
    .you-brief = Enden { $ends }. Passen!
    .you-terse = { $ends }. Passen!
    .you-tiny = Passen!
domino-prompt-open = { $who } muss mit { $tile } eröffnen.
    .terse = { $who }, leg { $tile }.
    .you = Leg { $tile } als ersten Stein.
    .you-brief = Leg { $tile }.
# After a draw. These follow domino-drew-tiles.
domino-drawn-lay = Leg { $tile } an.
    .full = Der gezogene Stein ist legbar. Leg { $tile } an.
    .terse = Legen!
domino-drawn-draw = Zieh noch einen Stein.
    .full = Der gezogene Stein ist nicht legbar. Zieh noch einen.
    .brief = Zieh noch einen.
    .terse = Ziehen!
domino-drawn-pass = { $who } muss passen.
    .full = Der gezogene Stein ist nicht legbar, { $who } muss passen.
    .terse = Passen!
    .you = Du musst passen.
    .you-full = Der gezogene Stein ist nicht legbar, du musst passen.
    .you-terse = Passen!

## T: the task

domino-task = { $who } ist dran. Enden { $ends }.
    .full = { $who } ist dran. Die Enden sind { $ends }.
    .terse = { $ends }. { $who }
    .you = Dein Zug. Enden { $ends }.
    .you-full = Du bist dran. Die Enden sind { $ends }.
    .you-terse = Enden { $ends }. Du
domino-ends = Enden { $ends }.
    .full = Die Enden sind { $ends }.
domino-task-drawn = Schon { domino-tile-count } gezogen.
    .terse =
        { $count ->
            [one] Einen gezogen.
           *[other] { $count } gezogen.
        }
domino-task-lay = Leg einen Stein an.
    .full = Leg einen Stein an: Tippe seine beiden Zahlen oder drücke Eingabe.
domino-task-draw = Nichts legbar. Zieh mit der Leertaste.
    .full = Nichts ist legbar. Zieh mit der Leertaste.
    .terse = Leertaste: ziehen.
domino-task-pass = Nichts legbar. Passe mit der Leertaste.
    .full = Du kannst weder legen noch ziehen. Passe mit der Leertaste.
    .terse = Leertaste: passen.

## Making a move

domino-menu = Enden { $ends }. Welcher Zug?
    .full = Die Enden sind { $ends }. Welcher Zug?
    .terse = Zug bei { $ends }?
    .tiny = Welcher Zug?
domino-menu-opening = Die Kette ist leer. Welcher Zug?
    .terse = Erster Stein?
# $at: the end that the tile touches; $left and $right: the ends afterwards.
domino-choice-lay = { $tile } an die { $at }, dann Enden { domino-end-numbers }
    .terse = { $tile }, Enden { $left }, { $right }
    .tiny = { $tile } an { $at }
domino-choice-open = Mit { $tile } eröffnen
    .terse = { $tile } legen
domino-choice-draw =
    { $drawing ->
        [until] Ziehen, bis ein Stein legbar ist
       *[three] Nichts legbar: einen Stein ziehen
    }
    .terse = Ziehen
domino-choice-pass = Nichts legbar: passen
    .terse = Passen
domino-typing = Stein { $number }
# $why is a domino-refuse message and $way a domino-way message.
domino-refusal = { $why } { $way }
domino-refusal-ends = { $why } Enden { $ends }.
    .full = { $why } Die Enden sind { $ends }.
domino-refuse-misfit = { $tile } ist nicht legbar.
    .brief = { $tile } nicht legbar.
    .full = { $tile } passt an kein Ende.
domino-refuse-opening = { $tile } eröffnet nicht.
    .full = Eröffnet wird mit dem höchsten Doppelstein, sonst mit dem Stein mit den meisten Augen.
domino-refuse-missing = { $who } hat { $tile } nicht.
    .you = Du hast { $tile } nicht.
    .you-full = Du hast den Stein { $tile } nicht.
domino-refuse-fits = Du kannst legen.
    .full = Wer legen kann, darf weder ziehen noch passen.
domino-refuse-none = Kein Zug mit { $number }.
    .full = Kein legbarer Stein trägt eine { $number }.
domino-refuse-half = Ein Stein hat zwei Zahlen. Tippe beide.
    .terse = Tippe zwei Zahlen.
domino-refuse-number = Keine { $number } im Spiel. Wähle 0 bis { $highest }.
    .full = Kein Stein trägt eine { $number }. Die Zahlen gehen von 0 bis { $highest }.
    .terse = Nur 0 bis { $highest }.
# $items: all $count legal moves; $first: one of them.
domino-way-lay = Möglich: { $items }.
    .brief =
        { $count ->
            [one] Leg { $first }.
           *[other] Leg etwa { $first }.
        }
domino-way-draw = Leertaste zieht.
    .full = Nichts ist legbar. Zieh mit der Leertaste.
domino-way-pass = Passe mit der Leertaste.
    .full = Du kannst nicht legen. Passe mit der Leertaste.
    .brief = Du musst passen.

## B: four readings, each with its heading

domino-by-chain = Kette mit den Enden { $ends }
    .terse = Kette, { $ends }
domino-by-chain-empty = Die Kette ist noch leer.
    .terse = Kette noch leer.
domino-chain = Von links: { $items }.
    .terse = Links { $items }.
domino-by-players = Steine auf der Hand und im Vorrat
    .terse = Hände, Vorrat
domino-held = { $who } hat { domino-tile-count }.
    .terse = { $who }: { domino-tile-number }.
    .you = Du hast { domino-tile-count }.
    .you-terse = Du: { domino-tile-number }.
domino-stock =
    { $count ->
        [0] Der Vorrat ist leer.
        [one] Im Vorrat liegt ein Stein.
       *[other] Im Vorrat liegen { $count } Steine.
    }
    .terse = Vorrat: { domino-tile-number }.
# Where nobody draws.
domino-stock-closed =
    { $count ->
        [0] Alle Steine wurden verteilt.
       *[other] { $count } Steine bleiben verdeckt liegen.
    }
    .terse = { $count } nicht im Spiel.
domino-by-numbers = Wie oft jede Zahl schon liegt
    .terse = Gelegte Zahlen
# $count of $all tiles that bear $number are in the chain.
domino-out =
    { $count ->
        [0] Die { $number } liegt noch gar nicht.
        [one] Die { $number } liegt auf einem von { $all } Steinen.
       *[other] Die { $number } liegt auf { $count } von { $all } Steinen.
    }
    .terse =
        { $count ->
            [0] Noch keine { $number }.
            [one] Die { $number } liegt einmal
            [10] Alle mit { $number } liegen
           *[other] Die { $number } liegt { $count } Mal
        }
domino-by-draws = Wer wann nicht legen konnte
    .full = Wer bei welchen Enden nicht legen konnte
    .terse = Wem was fehlte
domino-times =
    { $count ->
        [one] einmal
        [2] zweimal
        [3] dreimal
       *[other] { $count } Mal
    }
# A turn at these $ends: with $count draws and a tile, with draws and a pass, and with a pass.
domino-stuck-drew = { $who } zog { domino-times } bei { $ends }.
    .terse = { $who } ohne { $ends }
    .you = Du hast { domino-times } bei { $ends } gezogen.
    .you-terse = Du ohne { $ends }
domino-stuck-in-vain = { $who } zog { domino-times } umsonst bei { $ends }.
    .full = { $who } zog { domino-times } bei { $ends } und passte dann.
    .terse = { $who } ohne { $ends }
    .you = Du hast { domino-times } bei { $ends } gezogen und gepasst.
    .you-brief = Du: { domino-times } umsonst bei { $ends }.
    .you-terse = Du ohne { $ends }
domino-stuck-passed = { $who } passte bei { $ends }.
    .terse = { $who } ohne { $ends }
    .you = Du hast bei { $ends } gepasst.
    .you-terse = Du ohne { $ends }
domino-never-stuck = { $who } konnte bisher immer legen.
    .terse = { $who }: nichts.
    .you = Du konntest bisher immer legen.
    .you-terse = Du: nichts.

## K: the listener's tiles

domino-own-fitting = Legbar: { $items }.
# $tile: a tile that fits both ends, turned the other way.
domino-own-both = Auch andersherum: { $tile }.
    .full = Ein Stein passt an beide Enden, also auch als { $tile }.
    .terse = Auch als { $tile }.
domino-own-rest = Sonst: { $items }.
    .terse = Sonst { $items }.
domino-own-none = Nicht legbar: { $items }.
    .full = Kein Stein ist legbar: { $items }.
    .terse = Nicht legbar { $items }.
# Before the first tile is laid, and after the round.
domino-own-all = Auf der Hand: { $items }.
    .terse = Hand { $items }.
domino-own-left = Übrig: { $items }.
    .terse = Übrig { $items }.
domino-own = { $who } hat { domino-tile-count }, { domino-pip-count }.
    .terse = Augen: { $pips }.
    .you = Du hast { domino-tile-count }, { domino-pip-count }.
    .you-terse = Augen: { $pips }.
domino-own-listener = Du hörst zu und hast keine Steine.
    .terse = Du hörst nur zu.

## P: the diagram. A row's value is its label, and those of the chain, and of the hand, have one length.

domino-row-chain = Kette
    .full = Die Kette von links: { $items }.
    .terse = K
domino-row-more = und{ "  " }
    .full = Weiter rechts: { $items }.
    .terse = u
domino-row-fitting = Legbar
    .full = Auf der Hand und legbar: { $items }.
    .terse = L
domino-row-rest = Sonst{ " " }
    .full = Sonst auf der Hand: { $items }.
    .terse = S
domino-row-none = Hand{ "  " }
    .full = Auf der Hand, aber nicht legbar: { $items }.
    .terse = H
domino-row-all = Hand{ "  " }
    .full = Auf der Hand: { $items }.
    .terse = H
domino-row-left = Übrig{ " " }
    .full = Auf der Hand geblieben: { $items }.
    .terse = H
domino-legend-end = { $symbol } steht für ein offenes Ende.
    .full = Das Zeichen { $symbol } steht für ein offenes Ende.
    .terse = { $symbol } offenes Ende
domino-legend-tile = Je zwei Ziffern sind ein Stein.
    .terse = 63 ist Stein 6:3.
# The terse labels.
domino-legend-letters =
    K Kette, u weiter.
    L legbar, S sonst.
    H Hand.
domino-square-end =
    { $left ->
        [yes] Linkes Ende: { $number }.
       *[no] Rechtes Ende: { $number }.
    }
domino-square-chain = { $tile }, Stein { $place } von { $count }.
    .terse = { $tile }, Stein { $place }.
domino-square-held =
    { $kind ->
        [fitting] { $tile }, legbar.
        [all] { $tile }, auf der Hand.
        [left] { $tile }, übrig.
       *[other] { $tile }, nicht legbar.
    }

## The key table

domino-key-tile = Zwei Ziffern: diesen Stein legen
    .full = Zwei Ziffern legen einen Stein, die anliegende Hälfte zuerst.
    .terse = 2 Ziffern: legen
domino-key-draw = Leertaste: ziehen oder passen
    .terse = Leertaste: ziehen
domino-key-board = Kette, Hände, Zahlen, wem was fehlte
    .terse = Kette und mehr
domino-key-own = Eigene Steine, legbare zuerst
    .terse = Eigene Steine
