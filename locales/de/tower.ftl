### Wackelturm. Layers count from 1; layer 1 is the bottom.
###
### $layer and $side name a block. $side is l, m or r, as on the keys, also in a crosswise layer,
### where left is the front. $feel is what a tap showed; $towards is a direction.

## Words for other messages

tower-side =
    { $side ->
        [l] links
        [m] Mitte
       *[r] rechts
    }
# At the start of a sentence.
tower-side-first =
    { $side ->
        [l] Links
        [m] Mitte
       *[r] Rechts
    }
# Where a block is laid.
tower-side-where =
    { $side ->
        [l] links
        [m] in die Mitte
       *[r] rechts
    }
tower-block = { $layer } { tower-side }
# As it is typed: "7m".
tower-block-keys = { $layer }{ $side }
tower-listed-block = { tower-block }
    .full = Schicht { tower-block }
    .terse = { tower-block-keys }
tower-feel =
    { $feel ->
        [loose] locker
        [tight] fest
       *[bearing] trägt
    }
tower-felt = { tower-feel }
tower-direction =
    { $towards ->
        [left] links
        [right] rechts
        [front] vorn
       *[back] hinten
    }
tower-direction-letter =
    { $towards ->
        [left] l
        [right] r
        [front] v
       *[back] h
    }
tower-run = { $first } bis { $last }
# $sides: the sides of a layer that hold a block.
tower-contents =
    { $sides ->
        [lm] links und Mitte
        [mr] Mitte und rechts
        [lr] links und rechts
        [l] nur links
        [m] nur Mitte
        [r] nur rechts
        [none] noch leer
       *[lmr] voll
    }
    .terse =
        { $sides ->
            [lm] links Mitte
            [mr] Mitte rechts
            [lr] links rechts
            [l] nur links
            [m] nur Mitte
            [r] nur rechts
            [none] noch leer
           *[lmr] voll
        }
    .tiny =
        { $sides ->
            [lm] ohne r
            [mr] ohne l
            [lr] ohne m
            [none] leer
            [lmr] voll
           *[one] nur { $sides }
        }
# $sides: those that the player can choose from.
tower-keys =
    { $sides ->
        [l] L
        [m] M
        [r] R
        [lm] L oder M
        [mr] M oder R
        [lr] L oder R
       *[lmr] L, M oder R
    }
    .brief =
        { $sides ->
            [l] L
            [m] M
            [r] R
            [lm] L, M
            [mr] M, R
            [lr] L, R
           *[lmr] L, M, R
        }

## Events. The "own" messages are for the player who made the move.

tower-built =
    { $rough ->
        [yes] Rauer Turm, { $layers } Schichten.
       *[no] Der Turm hat { $layers } Schichten.
    }
    .full =
        { $rough ->
            [yes] Der Turm hat { $layers } Schichten aus rauen Blöcken.
           *[no] Der Turm hat { $layers } Schichten.
        }
    .terse = { $layers } Schichten.
tower-built-tournament = Es gilt die Turnierregel.
    .terse = Mit Turnierregel.
tower-tapped = { $who } klopft { tower-block }: { tower-feel }.
    .full = { $who } klopft an Schicht { tower-block }: { tower-feel }.
    .brief = { $who }: { tower-block } { tower-feel }.
    .terse = { $who } { tower-block-keys } { tower-feel }.
tower-tapped-own = Schicht { tower-block }: { tower-feel }.
    .full = { $who } klopft an Schicht { tower-block }: { tower-feel }.
    .brief = { tower-block }: { tower-feel }.
    .terse = { tower-block-keys } { tower-feel }.
    .you = Schicht { tower-block }: { tower-feel }.
    .you-brief = { tower-block }: { tower-feel }.
    .you-terse = { tower-block-keys } { tower-feel }.
# $left, $middle and $right are built from tower-felt. Tersely only the best $sides and their $feel.
tower-tapped-layer = { $who } klopft { $layer }: { $left }, { $middle }, { $right }.
    .full = { $who } klopft Schicht { $layer } ab: links { $left }, Mitte { $middle }, rechts { $right }.
    .brief = { $who }, { $layer }: { $left }, { $middle }, { $right }.
    .terse = { $who } { $layer }{ $sides } { tower-feel }.
tower-tapped-layer-own = Schicht { $layer }: { $left }, { $middle }, { $right }.
    .full = Schicht { $layer }: links { $left }, Mitte { $middle }, rechts { $right }.
    .brief = { $layer }: { $left }, { $middle }, { $right }.
    .terse = { $layer }{ $sides } { tower-feel }.
tower-pulled = { $who } zieht Schicht { tower-block }.
    .brief = { $who } zieht { tower-block }.
    .terse = { $who } zieht { tower-block-keys }.
    .tiny = { $who } zog { tower-block-keys }.
    .you = Du ziehst Schicht { tower-block }.
    .you-brief = Du ziehst { tower-block }.
    .you-terse = { tower-block-keys } raus.
tower-placed = { $who } legt { tower-side-where }.
    .brief = { $who } legt { tower-side }.
    .terse = { $who } legt { $side }.
    .you = Du legst { tower-side-where }.
    .you-brief = Du legst { tower-side }.
    .you-terse = Du legst { $side }.

## A whole turn: the block pulled, and its $place on top. $daring: it was not known to be loose.

tower-place =
    { $place ->
        [l] links
        [m] in die Mitte
       *[r] rechts
    }
    .brief =
        { $place ->
            [l] links
            [m] Mitte
           *[r] rechts
        }
tower-pulls =
    { $daring ->
        [yes] wagt
       *[no] zieht
    }
tower-turn-sentence = { $who } { tower-pulls } Schicht { tower-block } und legt { tower-place }
tower-turn = { $who } { tower-pulls } { tower-block }, legt { tower-place }.
    .full = { tower-turn-sentence }.
    .brief = { $who } { tower-pulls } { tower-block }, legt { tower-place.brief }.
    .terse = { $who } { tower-block-keys }, legt { $place }.
    .tiny = { $who } { tower-block-keys } { $place }.
# Several turns on one line, each built from tower-turn-item.
tower-turns = { $items }.
tower-turn-item = { $who } { tower-block-keys } { $place }
    .full = { tower-turn-sentence }
# The pull has brought the tower down.
tower-turn-item-last = { $who } { tower-block-keys }
    .full = { $who } zieht Schicht { tower-block }
# Loose blocks that the turn has found and left.
tower-found = Locker bleibt { $items }.
    .full = Als locker bekannt: { $items }.
    .terse = Locker { $items }.

## The lean, in $steps from 1 to 5. $parts is one tower-lean-part, or two in tower-lean-both.

tower-lean-part = { tower-direction } { $steps }
    .full =
        { $trend ->
            [more] nach { tower-direction } wächst auf { $steps }
            [less] nach { tower-direction } sinkt auf { $steps }
            [turned] wechselt nach { tower-direction } auf { $steps }
           *[same] nach { tower-direction } bleibt bei { $steps }
        }
    .terse =
        { $paired ->
            [yes] { tower-lean-part.tiny }
           *[no] { tower-lean-part }
        }
    .tiny = { tower-direction-letter }{ $steps }
tower-lean-both = { $first }, { $second }
    .full = { $first }, { $second }
    .terse = { $first } { $second }
tower-lean-same = Neigung { $parts }.
    .full = Die Neigung { $parts }.
    .tiny = Neigt { $parts }.
tower-lean-more = Neigung wächst: { $parts }.
    .full = Die Neigung { $parts }.
    .brief = Stärker { $parts }.
    .terse = Mehr { $parts }.
tower-lean-less = Neigung sinkt: { $parts }.
    .full = Die Neigung { $parts }.
    .brief = Weniger { $parts }.
    .tiny = Noch { $parts }.
# It has changed sides, or grown on one axis and shrunk on the other.
tower-lean-turned = Neigung jetzt { $parts }.
    .full = Die Neigung { $parts }.
    .brief = Jetzt { $parts }.
    .tiny = Nun { $parts }.
# The $line for one axis, before the question where to place.
tower-lean-axis = { $line }
    .full = { $line }
    .terse =
        { $towards ->
            [left] Links
            [right] Rechts
            [front] Vorn
           *[back] Hinten
        } { $steps }.
    .tiny = { tower-lean-part.tiny }.
tower-lean-none =
    { $again ->
        [yes] Der Turm steht wieder gerade.
       *[no] Der Turm steht gerade.
    }
    .brief = Turm steht gerade.
    .terse = Gerade.
# No lean on one axis: front and back if $crosswise, or else left and right.
tower-lean-level =
    { $crosswise ->
        [yes] Vorn wie hinten im Lot.
       *[no] Seitlich gerade.
    }
    .full =
        { $crosswise ->
            [yes] Keine Neigung nach vorn oder hinten.
           *[no] Keine Neigung nach links oder rechts.
        }
    .brief =
        { $crosswise ->
            [yes] Vorn wie hinten.
           *[no] Seitlich gerade.
        }
    .terse = Im Lot.
tower-lean-level-again =
    { $crosswise ->
        [yes] Vorn wie hinten wieder im Lot.
       *[no] Seitlich wieder gerade.
    }
    .full =
        { $crosswise ->
            [yes] Keine Neigung mehr nach vorn oder hinten.
           *[no] Keine Neigung mehr nach links oder rechts.
        }
    .brief = { tower-lean-level.brief }
    .terse = { tower-lean-level.terse }
tower-danger-shaky = Der Turm wackelt.
    .full = Der Turm wackelt. Den wenigsten Halt hat er { tower-direction }.
    .terse = Wackelt.
tower-danger-critical = Turm kippt fast nach { tower-direction }!
    .full = Vorsicht, der Turm kippt fast nach { tower-direction }!
    .terse = Kippt fast { tower-direction }!
    .tiny = Kippt fast!

## A fall: that it fell, why, and where

tower-collapsed = Der Turm stürzt ein!
    .terse = Turm stürzt ein!
tower-fell = Der Turm fällt nach { tower-direction }!
    .terse = Fällt nach { tower-direction }!
    .tiny = Er fällt!
tower-fell-empty = In Schicht { $layer } blieb kein Block.
    .terse = Schicht { $layer } leer.
tower-fell-one-sided = Schicht { $layer } hatte nur noch eine Seite.
    .full = In Schicht { $layer } blieb nur ein Seitenblock.
    .terse = { $layer } war einseitig.
tower-fell-block =
    { $feel ->
        [tight] Block saß fest
       *[bearing] Block trug Last
    }
tower-fell-overhang = Der { tower-fell-block } und riss ihn mit.
    .full = Der { tower-fell-block } und zog den Turm über die Kante.
    .terse = { tower-fell-block }.
tower-fell-wobble = Der { tower-fell-block } und ruckte.
    .full = Der { tower-fell-block }, und der Ruck beim Ziehen war zu stark.
    .terse = { tower-fell-block }.
tower-fell-by-pull = Schon ein lockerer Block war zu viel.
    .terse = Er stand zu schief.
tower-fell-by-tap = Schon das Klopfen war zu viel.
    .terse = Klopfen genügte.
tower-fell-by-place = Das Gewicht oben gab den Ausschlag.
    .terse = Ablegen genügte.
tower-fell-where = Der Turm kippte über Schicht { $layer }.
    .terse = Über Schicht { $layer }.

## What follows the news on the focus line while the same player goes on

# After a tap that leaves more taps, by what it showed.
tower-ask-loose = Ziehen?
    .full = Die Leertaste zieht ihn.
tower-ask-tight = Ziehen oder klopfen?
    .full = Ziehen oder weiter klopfen?
    .terse = Ziehen?
tower-ask-bearing = Weiter klopfen?
    .terse = Klopfen?
# The block just tapped is one that the tower cannot do without.
tower-ask-needed = Muss bleiben. Weiter klopfen?
    .full = Ohne diesen Block fällt der Turm. Klopf an einen anderen.
    .brief = Nötig. Klopf weiter.
    .terse = Nötig!
tower-ask-pull-now = Nun ziehen.
    .full = Das war das dritte Klopfen. Die Leertaste zieht den Block.
    .terse = Zieh.
# No tap is left, and the last was not the best.
tower-ask-menu = Eingabe zeigt Züge.
    .full = Wähle nun mit Eingabe, welchen Block du ziehst.
    .terse = Menü.
# The whole layer is tapped, and its best $sides are named.
tower-ask-side =
    { $sides ->
        [lm] Zieh { tower-keys }.
        [mr] Zieh { tower-keys }.
        [lr] Zieh { tower-keys }.
       *[other] Zieh mit { tower-keys }.
    }
    .full = Zieh mit { tower-keys }.
    .brief = Zieh { tower-keys.brief }.
# $turn says whose turn it is.
tower-ask-stuck = Kein Block ist entbehrlich. { $turn }
    .terse = Alle nötig. { $turn }
tower-ask-place =
    { $sides ->
        [lmr] Wohin?
       *[two] Wohin? { tower-keys.brief }.
    }
    .full = Wohin? { tower-keys }.
    .terse =
        { $sides ->
            [lmr] Wohin?
           *[two] { tower-keys.brief }?
        }
    .tiny = Wo?
tower-ask-crosswise =
    { $sides ->
        [lm] Wohin? L vorn oder M.
        [mr] Wohin? M oder R hinten.
        [lr] Wohin? L vorn oder R.
       *[lmr] Wohin? L ist vorn.
    }
    .full = Wohin? { tower-keys }. Die Schicht liegt quer: L ist vorn, R hinten.
    .brief =
        { $sides ->
            [lm] Wohin? L vorn, M.
            [mr] Wohin? M, R hinten.
            [lr] Wohin? L vorn, R.
           *[lmr] Wohin? L ist vorn.
        }
    .terse = { tower-ask-place.terse }
tower-ask-steadying = Wohin? { tower-side-first } gleicht aus.
    .brief = { tower-side-first } gleicht aus.
    .terse = Leg { tower-side-key }.
tower-ask-only = Wohin? Nur { tower-side } ist frei.
    .brief = Wohin? Nur { tower-side }.
    .terse = Nur { tower-side-key }.

## T and S

tower-task-pull = { $who } muss einen Block ziehen.
    .full = { $who } ist dran und muss einen Block ziehen.
    .terse = { $who } muss ziehen.
    .you = Dein Zug. Zieh einen Block.
    .you-full = Du bist dran. Zieh einen Block.
    .you-terse = Du musst ziehen.
tower-task-taps =
    { $count ->
        [0] Klopfen geht in diesem Zug nicht mehr.
        [one] Klopfen geht noch einmal.
        [2] Klopfen geht noch zweimal.
       *[other] Klopfen ist vorher dreimal erlaubt.
    }
    .terse = Klopfen: noch { $count }.
tower-task-keys = Zum Klopfen tippe etwa { $layer } und { tower-side-key }.
    .terse = Klopf etwa { tower-block-keys }.
tower-side-key =
    { $side ->
        [l] L
        [m] M
       *[r] R
    }
tower-task-space = Leertaste zieht Schicht { tower-block }.
    .terse = Leertaste: { tower-block-keys }.
tower-task-sides = L, M oder R zieht aus Schicht { $layer }.
    .terse = L, M oder R zieht.
tower-task-pulled = Letzter Block: Schicht { tower-block }.
    .full = Zuletzt wurde Schicht { tower-block } gezogen.
    .terse = Gezogen: { tower-block-keys }.
tower-task-place = { $who } legt in Schicht { $layer } ab.
    .full = { $who } ist dran und legt den Block oben in Schicht { $layer }.
    .terse = { $who } legt in { $layer }.
    .you = Leg den Block oben in Schicht { $layer }.
    .you-terse = Leg in Schicht { $layer }.
tower-task-free = Frei: { $free }.
    .terse = Frei: { $keys }.
tower-task-crosswise = Sie liegt quer: links ist vorn.
    .terse = Quer: L ist vorn.
tower-task-steadying = { tower-side-first } gleicht aus.
tower-score =
    { $moves ->
        [0] Noch kein Zug, { $layers } Schichten.
        [one] Ein Zug geschafft, { $layers } Schichten.
       *[other] { $moves } Züge geschafft, { $layers } Schichten.
    }
    .terse = Züge { $moves }, Höhe { $layers }.
# For how many turns the layers that are open now have blocks.
tower-score-left =
    { $most ->
        [0] Kein Block ist mehr entbehrlich.
        [one] Ein Block ist noch entbehrlich.
       *[other] Noch Blöcke für { $most } Züge.
    }
    .terse = Übrig: { $most }.
tower-score-left-between =
    { $least ->
        [one] Noch Blöcke für ein oder zwei Züge.
       *[other] Noch Blöcke für { $least } bis { $most } Züge.
    }
    .terse = Übrig: { $least } bis { $most }.
tower-score-leader = Fällt er jetzt, gewinnt { $who }.
    .full = Fällt der Turm jetzt, gewinnt { $who }.
    .terse = Sturz: { $who } siegt.
    .you = Fällt er jetzt, gewinnst du.
    .you-full = Fällt der Turm jetzt, gewinnst du.
    .you-terse = Fällt er, siegst du

## B, K and F. $items lists layers or blocks; a further line repeats the heading.

tower-by-layers = Schichten, von oben gelesen
    .terse = Von oben
tower-layer =
    { $crosswise ->
        [yes] Schicht { $layer } quer: { $contents }.
       *[no] Schicht { $layer }: { $contents }.
    }
    .terse = { $layer } { $contents }.
tower-before-fall = So stand der Turm vor dem Einsturz.
    .terse = Vor dem Einsturz.
tower-summary = Der Turm im Überblick
    .terse = Überblick
tower-summary-lmr = Voll: Schicht { $items }.
    .terse = Voll: { $items }.
tower-summary-lm = Rechts fehlt: Schicht { $items }.
    .terse = Ohne r { $items }.
tower-summary-mr = Links fehlt: Schicht { $items }.
    .terse = Ohne l { $items }.
tower-summary-lr = Mitte fehlt: Schicht { $items }.
    .terse = Ohne m { $items }.
tower-summary-m = Nur Mitte: Schicht { $items }.
    .terse = Nur m { $items }.
tower-spare =
    { $count ->
        [0] Jeder Block wird gebraucht.
        [one] Ein Block steht zur Wahl.
       *[other] { $count } Blöcke stehen zur Wahl.
    }
    .terse = Zur Wahl: { $count }.
tower-known-loose = Locker gefunden: { $items }.
    .full = Beim Klopfen locker: { $items }.
    .terse = Locker: { $items }.
tower-known-tight = Fest: { $items }.
    .full = Beim Klopfen fest: { $items }.
tower-known-bearing = Unter Last: { $items }.
    .full = Beim Klopfen unter Last: { $items }.
tower-none-loose = Kein lockerer Block ist bekannt.
    .terse = Kein Fund.
tower-spare-lmr = Jeder Block in Schicht { $items }.
    .terse = Alle: { $items }.
tower-spare-lm = Der linke in Schicht { $items }.
    .terse = Links { $items }.
tower-spare-mr = Der rechte in Schicht { $items }.
    .terse = Rechts { $items }.
tower-in-hand = { $who } hält einen Block.
    .terse = { $who } hält einen.
    .you = Du hältst einen Block.
    .you-terse = Block in der Hand.
tower-fallen = Der Turm ist gefallen.
    .terse = Turm ist gefallen.

## The diagram. A legend line starts with its symbol and a space.

tower-row-loose = { tower-side-first } war locker.
tower-legend-strong = { $symbol } steht für einen Block.
    .full = Das erste Zeichen steht für einen Block.
    .terse = { $symbol } ist ein Block.
tower-legend-light = { $symbol } ist ein Block, der locker war.
    .full = Das zweite Zeichen steht für einen Block, der beim Klopfen locker war.
    .terse = { $symbol } war locker.
tower-legend-empty = { $symbol } steht für eine Lücke.
    .full = Das dritte Zeichen steht für eine Lücke.
    .terse = { $symbol } ist eine Lücke.
tower-legend-crosswise = In geraden Schichten ist links vorn.
    .full = Schichten mit gerader Nummer liegen quer. Dort ist links vorn.
    .terse = Quer: l ist vorn.
tower-square-state =
    { $state ->
        [loose] locker
        [tight] fest
        [bearing] trägt
        [needed] muss bleiben
        [closed] gesperrt
        [gap] Lücke
        [free] frei
       *[untapped] ungeprüft
    }
tower-square = Schicht { tower-block }: { tower-square-state }.
    .brief = { tower-block }: { tower-square-state }.
    .terse = { tower-block-keys } { tower-square-state }.

## Menus of moves

tower-menu-layer = Welche Schicht?
    .tiny = Schicht?
tower-choice-layer = Schicht { $layer }: { $contents }
    .terse = { $layer }: { $contents }
    .tiny = { $layer } { $contents }
# $sides names its loose blocks, and $keys are their letters.
tower-choice-loose-layer = Schicht { $layer }: { $sides } locker
    .brief = { $layer }: { $sides } locker
    .terse = { $layer }{ $keys } locker
# Any pull from this layer topples the tower.
tower-choice-spent-layer = Schicht { $layer }: nichts mehr zu holen
    .terse = { $layer }: nichts mehr
    .tiny = { $layer } zu dünn
tower-menu-block = Schicht { $layer }: klopfen oder ziehen?
    .terse = Schicht { $layer }: was?
    .tiny = Schicht { $layer }
tower-choice-all = Schicht { $layer } ganz abklopfen
    .brief = { $layer } ganz abklopfen
    .tiny = { $layer } abklopfen
tower-choice-tap = Schicht { tower-block } klopfen
    .full = An Schicht { tower-block } klopfen
    .brief = { tower-block } klopfen
    .terse = { tower-block-keys } klopfen
# $feel: what the last tap showed, "fatal" if the tower must fall, or "unknown".
tower-pulling =
    { $feel ->
        [fatal] ziehen: Einsturz
        [unknown] ziehen
       *[known] ziehen: { tower-feel }
    }
tower-choice-pull = Schicht { tower-block } { tower-pulling }
    .brief = { tower-block } { tower-pulling }
    .terse =
        { $feel ->
            [fatal] { tower-block-keys } ziehen: Sturz
           *[other] { tower-block-keys } { tower-pulling }
        }
    .tiny =
        { $feel ->
            [fatal] { tower-block-keys }: Sturz
           *[other] { tower-block-keys } ziehen
        }
tower-menu-place = Wohin damit? { $lean }
    .terse = Wohin? { $lean }
    .tiny = Wo? { $lean }
tower-choice-place =
    { $crosswise ->
        [yes]
            { $side ->
                [l] Links ablegen, vorn
                [m] In die Mitte legen
               *[r] Rechts ablegen, hinten
            }
       *[no]
            { $side ->
                [m] In die Mitte legen
               *[other] { tower-side-first } ablegen
            }
    }
    .terse =
        { $crosswise ->
            [yes]
                { $side ->
                    [l] Links, vorn
                    [m] Mitte
                   *[r] Rechts, hinten
                }
           *[no] { tower-side-first }
        }
tower-choice-steadying = { tower-choice-place }: gleicht aus
    .terse = { tower-side-first } gleicht aus

## Entries, refusals and cautions. $most is the highest layer that may be touched.

tower-typing = Schicht { $layer }
tower-no-layer = Keine Schicht { $layer }. Wähle 1 bis { $most }.
    .full = Es gibt keine Schicht { $layer }. Wähle 1 bis { $most }.
    .terse = Nur 1 bis { $most }.
tower-closed-top = Nicht die oberste. Wähle 1 bis { $most }.
    .full = Aus der obersten Schicht wird nicht gezogen. Wähle 1 bis { $most }.
    .terse = Nur 1 bis { $most }.
tower-closed-tournament = Turnierregel: Wähle 1 bis { $most }.
    .full = Die Turnierregel schützt Schicht { $layer }, bis die oberste voll ist. Wähle 1 bis { $most }.
    .terse = Turnier: bis { $most }.
tower-no-side = Nach der Zahl: L, M, R, A oder Eingabe.
    .full = Nach der Nummer der Schicht kommt L, M, R, A für alle oder Eingabe.
    .terse = Zahl, dann l m r a.
# $others: the sides that still hold a block.
tower-gap = Lücke. Dort geht { $others }.
    .full = Schicht { tower-block } ist schon gezogen. Dort geht noch { $others }.
    .terse = Lücke. Es geht { $keys }.
# $other is the nearest layer that can spare a block.
tower-layer-spent = Nichts zu holen. Versuch Schicht { $other }.
    .full = Schicht { $layer } kann keinen Block entbehren. Versuch es in Schicht { $other }.
    .terse = Zu dünn. Nimm { $other }.
tower-all-spent = Nichts zu holen. Eingabe zeigt Züge.
    .terse = Alle Blöcke nötig.
tower-no-taps-left = Genug geklopft. Leertaste oder Eingabe.
    .full = Du hast schon dreimal geklopft. Die Leertaste zieht den letzten Block, mit Eingabe wählst du einen anderen.
    .terse = Genug. Nun ziehen.
tower-times =
    { $count ->
        [one] einmal
       *[other] zweimal
    }
tower-few-taps-left = Nur noch { tower-times }. Klopf einzeln.
    .full = Du darfst nur noch { tower-times } klopfen. Tippe die Schicht und dann L, M oder R.
    .terse = Nur { $count }: einzeln.
tower-no-tap = Erst klopfen: Schicht, dann L, M, R.
    .full = Die Leertaste zieht den Block, an den du eben geklopft hast. Tippe erst die Schicht, dann L, M oder R.
    .terse = Erst klopfen.
tower-no-block-in-hand = Erst die Schicht, dann L, M oder R.
    .full = Du hast noch keinen Block zum Ablegen. Zum Klopfen tippe erst die Schicht, dann L, M oder R.
    .terse = Erst die Schicht.
tower-no-layer-yet = Erst die Schicht, dann A.
    .full = A klopft eine ganze Schicht ab. Tippe erst ihre Nummer.
    .terse = Erst die Schicht.
# $free: the free places on top; $keys: their keys.
tower-taken = Belegt. Frei ist { $free }.
    .full = { tower-side-first } ist schon belegt. Frei ist { $free }.
    .terse = Belegt. Frei: { $keys }.
tower-place-first = Erst den Block ablegen: { tower-keys }.
    .full = Leg erst den Block oben ab, mit { tower-keys }.
    .terse = Erst ablegen: { $sides }.
tower-caution-empty = Turm würde einstürzen! Trotzdem ziehen?
    .full = Ohne diesen Block ist Schicht { $layer } leer, und der Turm fällt. Trotzdem ziehen?
    .terse = Einsturz! Trotzdem?
tower-caution-one-sided = Turm würde umkippen! Trotzdem ziehen?
    .full = Dann bleibt in Schicht { $layer } nur ein Seitenblock, und der Turm fällt. Trotzdem ziehen?
    .terse = Einsturz! Trotzdem?
tower-caution-bearing = Vorsicht, Block trägt! Trotzdem ziehen?
    .full = Schicht { tower-block } trägt Last. Das kann den Turm umwerfen. Trotzdem ziehen?
    .terse = Trägt! Trotzdem?
tower-undo-fall = Kein Zurück: Ein Einsturz zählt.
    .full = Zurücknehmen geht nicht, denn ein Einsturz zählt.
    .terse = Ein Einsturz zählt.
tower-cancel = Nicht ziehen
tower-confirm = Trotzdem ziehen

## The key table and the set-up

tower-key-tap = Schicht und L, M oder R: klopfen
    .terse = Etwa 7 M: klopfen
tower-key-pull = Leertaste: diesen Block ziehen
    .full = Die Leertaste zieht den Block, an den du zuletzt geklopft hast.
    .terse = Leertaste: ziehen
tower-key-layer = Schicht und Eingabe: ihre Züge
    .terse = Zahl, Eingabe: Menü
tower-key-place = L, M oder R: Block oben ablegen
    .terse = L, M, R: ablegen
tower-key-all = Schicht und A: alle drei klopfen
    .terse = Zahl, A: abklopfen
tower-key-side = L, M oder R nach A: Block ziehen
    .terse = Dann L M R: ziehen
tower-key-board = Turm: Schichten, Überblick
    .terse = Der Turm
tower-key-own = Blöcke, die sich ziehen lassen
    .terse = Blöcke zur Wahl
tower-key-loose = Funde, die lockeren Blöcke
    .terse = Lockere Blöcke
tower-option-layers = Schichten: { $value }
tower-option-layers-question = Wie viele Schichten, { $least } bis { $most }?
    .terse = Höhe, { $least } bis { $most }?
tower-option-tournament =
    { $value ->
        [yes] Turnierregel: an
       *[no] Turnierregel: aus
    }
tower-option-rough =
    { $value ->
        [yes] Raue Blöcke: an
       *[no] Raue Blöcke: aus
    }
tower-variant-short = Kurze Partie
    .full = Kurze Partie: 10 Schichten aus rauen Blöcken
tower-variant-long = Lange Partie
    .full = Lange Partie: 18 Schichten aus glatten Blöcken

## Hints: a move, then why.

tower-hint-tap = Klopf an Schicht { tower-block }.
    .terse = Klopf { tower-block }.
tower-hint-pull = Zieh Schicht { tower-block }.
    .terse = Zieh { tower-block }.
tower-hint-place = Leg den Block { tower-side-where }.
    .terse = Leg { tower-side-where }.
tower-hint-lost = Jeder Zug verliert.
tower-hint-lost-why = Der Turm kann keinen Block entbehren.
    .terse = Alle Blöcke nötig.
tower-why-only-place = Nur diese Stelle ist noch frei.
    .terse = Nur dort ist frei.
tower-why-steadies = Dort steht der Turm am sichersten.
    .terse = Das gleicht aus.
tower-why-trap = Eine Falle: Der nächste Zug wird eng.
    .full = Das ist eine Falle: Der Turm hält wohl noch, aber der nächste Zug wird gefährlich.
    .terse = Eine Falle.
tower-why-again = Die Last kann sich verlagert haben.
    .terse = Last kann wandern.
tower-why-middle-may-carry = Vielleicht trägt die Mitte dort allein.
    .terse = Trägt die Mitte?
tower-why-side-carries = Eine Seite trägt dort die Last.
    .full = Eine Seite trägt, das entlastet diesen Block.
    .terse = Eine Seite trägt.
tower-why-middle-carries = Die Mitte trägt dort die Last.
    .full = Die Mitte trägt, das entlastet diesen Block.
    .terse = Die Mitte trägt.
tower-why-high-up = Weit oben sitzen Blöcke oft locker.
    .terse = Oben oft locker.
tower-why-probe = Das verrät auch, was daneben trägt.
    .terse = Das verrät viel.
tower-why-only-block = Nur dieser Block ist entbehrlich.
    .terse = Kein anderer geht.
tower-why-was-loose = Der Block war beim Klopfen locker.
    .terse = Block war locker.
tower-why-likely-loose = Die Last liegt wohl daneben.
    .full = Der Block ist wahrscheinlich locker, denn die Last liegt wohl neben ihm.
    .terse = Wohl locker.
tower-why-enough-margin = Dafür sollte der Turm genug Halt haben.
    .terse = Das sollte halten.
tower-why-least-risk = Riskant, aber wohl die beste Wahl.
    .full = Das ist riskant, aber wohl die beste Wahl.
    .terse = Kleinstes Risiko.
# $who, the next player, is the first to run out of spare blocks if all count and nothing falls.
tower-why-count = Zählst du mit, geht { $who } leer aus.
    .full = Zählst du die Züge richtig ab, gehen { $who } zuerst die Blöcke aus.
    .terse = { $who } geht leer aus.
