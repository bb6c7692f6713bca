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
# A voice would read "1 Mitte" as a count: "eins Mitte".
tower-block =
    { $side ->
        [m]
            { $layer ->
                [1] 1 mittig
               *[other] { $layer } Mitte
            }
       *[other] { $layer } { tower-side }
    }
tower-listed-block = { tower-block }
    .full = Schicht { tower-block }
tower-feel =
    { $feel ->
        [loose] locker
        [tight] fest
       *[bearing] trägt
    }
tower-towards =
    { $towards ->
        [left] nach links
        [right] nach rechts
        [front] nach vorn
       *[back] nach hinten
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
       *[lmr] voll
    }

## Events. The "own" messages are for the player who made the move.

tower-built = Der Turm hat { $layers } Schichten.
tower-built-tournament = Es gilt die Turnierregel.
tower-tapped = { $who } klopft { tower-block }: { tower-feel }.
    .full = { $who } klopft an Schicht { tower-block }: { tower-feel }.
    .brief = { $who }: { tower-block } { tower-feel }.
tower-tapped-own = Schicht { tower-block }: { tower-feel }.
    .full = { $who } klopft an Schicht { tower-block }: { tower-feel }.
    .brief = { tower-block }: { tower-feel }.
    .you = Schicht { tower-block }: { tower-feel }.
    .you-brief = { tower-block }: { tower-feel }.
tower-pulled = { $who } zieht Schicht { tower-block }.
    .brief = { $who } zieht { tower-block }.
tower-pulled-own = { $who } zieht Schicht { tower-block }.
    .brief = Gezogen.
    .you = Du ziehst Schicht { tower-block }.
    .you-brief = Gezogen.
tower-placed = { $who } legt { tower-side-where }.
    .you = Du legst { tower-side-where }.

tower-stance-steady = Der Turm steht ruhig.
tower-stance-leaning = Turm neigt sich { tower-towards }.
    .full = Der Turm neigt sich { tower-towards }.
tower-stance-shaky = Turm wackelt { tower-towards }.
    .full = Der Turm wackelt und neigt sich { tower-towards }.
tower-stance-critical = Turm kippt fast { tower-towards }!
    .full = Vorsicht, der Turm kippt fast { tower-towards }!

## A fall: that it fell, where, how the pulled block sat, and why it fell.
## $action is tap, pull or place.

tower-fell =
    { $towards ->
        [left] Der Turm fällt { tower-towards }!
        [right] Der Turm fällt { tower-towards }!
        [front] Der Turm fällt { tower-towards }!
        [back] Der Turm fällt { tower-towards }!
       *[none] Der Turm stürzt ein!
    }
tower-fell-block-loose = Der Block saß zwar locker.
tower-fell-block-tight = Der Block saß fest.
tower-fell-block-bearing = Der Block trug Last.
tower-fell-overhang =
    { $action ->
        [place] Das Gewicht oben gab den Ausschlag.
       *[other] Der Schwerpunkt geriet über die Kante.
    }
tower-fell-wobble =
    { $action ->
        [tap] Er stand zu schief für ein Klopfen.
        [place] Er stand zu schief für das Ablegen.
       *[pull]
            { $feel ->
                [loose] Doch der Turm stand schon zu schief.
               *[other] Der Ruck beim Ziehen war zu stark.
            }
    }
tower-fell-where = Er kippt über Schicht { $layer }.
tower-fell-empty = In Schicht { $layer } blieb kein Block.
tower-fell-one-sided = Schicht { $layer } hatte nur noch eine Seite.
    .full = In Schicht { $layer } blieb nur ein Seitenblock.

## What follows the news on the focus line while the same player goes on

tower-ask-pull = Ziehen?
    .full = Ziehen oder weiter klopfen?
tower-ask-tap = Weiter klopfen?
tower-ask-pull-now = Nun ziehen.
    .full = Das war das dritte Klopfen. Zieh nun einen Block.
# The block just tapped is one that the tower cannot do without.
tower-ask-needed = Der Block muss bleiben.
    .brief = Muss bleiben.
    .full = Ohne diesen Block fällt der Turm.
tower-ask-place = Wohin? { tower-side-first } gleicht aus.
tower-ask-only = Wohin? Nur { tower-side } ist frei.

## T and S

tower-task-pull = { $who } muss einen Block ziehen.
    .full = { $who } ist am Zug und muss einen Block ziehen.
    .you = Dein Zug. Zieh einen Block.
    .you-full = Du bist am Zug. Zieh einen Block.
tower-task-taps =
    { $count ->
        [0] Klopfen geht in diesem Zug nicht mehr.
        [one] Klopfen geht noch einmal.
        [2] Klopfen geht noch zweimal.
       *[other] Klopfen ist vorher dreimal erlaubt.
    }
tower-task-keys = Zum Klopfen tippe etwa { $layer } und { tower-side-key }.
tower-side-key =
    { $side ->
        [l] L
        [m] M
       *[r] R
    }
tower-task-space = Leertaste zieht Schicht { tower-block }.
tower-task-pulled = Letzter Block: Schicht { tower-block }.
    .full = Zuletzt wurde Schicht { tower-block } gezogen.
tower-task-place = { $who } legt auf Schicht { $layer }.
    .full = { $who } ist am Zug und legt den Block oben in Schicht { $layer }.
    .you = Leg den Block oben in Schicht { $layer }.
tower-task-free = Frei: { $free }.
tower-task-crosswise = Sie liegt quer: links ist vorn.
tower-task-steadying = { tower-side-first } gleicht aus.
tower-score =
    { $moves ->
        [0] Noch kein Zug, { $layers } Schichten.
        [one] Ein Zug geschafft, { $layers } Schichten.
       *[other] { $moves } Züge geschafft, { $layers } Schichten.
    }
# How many pulls the layers that are open now will give.
tower-score-left =
    { $most ->
        [0] Kein Block ist mehr zu holen.
        [one] Ein Block ist noch zu holen.
       *[other] { $most } Blöcke sind noch zu holen.
    }
tower-score-left-between =
    { $least ->
        [one] Ein oder zwei Blöcke sind zu holen.
       *[other] { $least } bis { $most } Blöcke sind noch zu holen.
    }
tower-score-leader = Fällt er jetzt, gewinnt { $who }.
    .full = Fällt der Turm jetzt, gewinnt { $who }.
    .you = Fällt er jetzt, gewinnst du.
    .you-full = Fällt der Turm jetzt, gewinnst du.

## B and K. $items lists layers or blocks.

tower-by-layers = Schichten, von oben gelesen
tower-layer =
    { $crosswise ->
        [yes] Schicht { $layer } quer: { $contents }.
       *[no] Schicht { $layer }: { $contents }.
    }
tower-before-fall = So stand der Turm vor dem Einsturz.
tower-summary = Der Turm im Überblick
tower-summary-lmr = Voll: Schicht { $items }.
tower-summary-lm = Rechts fehlt: Schicht { $items }.
tower-summary-mr = Links fehlt: Schicht { $items }.
tower-summary-lr = Mitte fehlt: Schicht { $items }.
tower-summary-m = Nur Mitte: Schicht { $items }.
tower-spare =
    { $count ->
        [0] Jeder Block wird gebraucht.
        [one] Ein Block lässt sich ziehen.
       *[other] { $count } Blöcke lassen sich ziehen.
    }
tower-felt-loose = Zuletzt locker: { $items }.
tower-felt-tight = Zuletzt fest: { $items }.
tower-felt-bearing = Zuletzt tragend: { $items }.
tower-spare-lmr = Jeder Block in Schicht { $items }.
tower-spare-lm = Der linke in Schicht { $items }.
tower-spare-mr = Der rechte in Schicht { $items }.
tower-in-hand = { $who } hält einen Block.
    .you = Du hältst einen Block.
tower-fallen = Der Turm ist gefallen.

## The diagram. A legend line starts with its symbol and a space.

tower-row-loose = { tower-side-first } war locker.
tower-legend-strong = { $symbol } steht für einen Block.
    .full = Das erste Zeichen steht für einen Block.
tower-legend-light = { $symbol } ist ein Block, der locker war.
    .full = Das zweite Zeichen steht für einen Block, der beim Klopfen locker war.
tower-legend-empty = { $symbol } steht für eine Lücke.
    .full = Das dritte Zeichen steht für eine Lücke.
tower-legend-crosswise = In geraden Schichten ist links vorn.
    .full = Schichten mit gerader Nummer liegen quer. Dort ist links vorn.

## Menus of moves

tower-menu-layer = Welche Schicht?
tower-choice-layer = Schicht { $layer }: { $contents }
# Any pull from this layer topples the tower.
tower-choice-spent-layer = Schicht { $layer }: nichts mehr zu holen
tower-menu-block = Schicht { $layer }: klopfen oder ziehen?
tower-choice-tap = Schicht { tower-block } klopfen
# $feel: what the last tap showed, "fatal" if the tower must fall, or empty.
tower-choice-pull =
    { $feel ->
        [loose] Schicht { tower-block } ziehen: locker
        [tight] Schicht { tower-block } ziehen: fest
        [bearing] Schicht { tower-block } ziehen: trägt
        [fatal] Schicht { tower-block } ziehen: Einsturz
       *[unknown] Schicht { tower-block } ziehen
    }
tower-menu-place = Wohin in Schicht { $layer }?
tower-choice-place =
    { $steadies ->
        [yes] { tower-side-first } ablegen: gleicht aus
       *[no] { tower-side-first } ablegen
    }

## Entries, refusals and cautions. $most is the highest layer that may be touched.

tower-typing = Schicht { $layer }
tower-no-layer = Keine Schicht { $layer }. Wähle 1 bis { $most }.
    .full = Es gibt keine Schicht { $layer }. Wähle 1 bis { $most }.
tower-closed-top = Nicht die oberste. Wähle 1 bis { $most }.
    .full = Aus der obersten Schicht wird nicht gezogen. Wähle 1 bis { $most }.
tower-closed-tournament = Turnierregel: Wähle 1 bis { $most }.
    .full = Die Turnierregel schützt Schicht { $layer }, bis die oberste voll ist. Wähle 1 bis { $most }.
tower-no-side = Nach der Schicht: L, M, R oder Eingabe.
    .full = Nach der Nummer der Schicht kommt L, M, R oder die Eingabetaste.
# $others: the sides that still hold a block.
tower-gap = Lücke. Dort geht { $others }.
    .full = Schicht { tower-block } ist schon gezogen. Dort geht noch { $others }.
tower-no-taps-left = Genug geklopft. Leertaste oder Eingabe.
    .full = Du hast schon dreimal geklopft. Die Leertaste zieht den letzten Block, mit Eingabe wählst du einen anderen.
tower-no-tap = Erst klopfen: Schicht, dann L, M, R.
    .full = Die Leertaste zieht den eben geklopften Block. Tippe erst die Schicht, dann L, M oder R.
tower-no-block-in-hand = Erst die Schicht, dann L, M oder R.
    .full = Du hast noch keinen Block zum Ablegen. Zum Klopfen tippe erst die Schicht, dann L, M oder R.
# $free: the free places on top; $keys: their keys.
tower-taken = Belegt. Frei ist { $free }.
    .full = { tower-side-first } ist schon belegt. Frei ist { $free }.
tower-place-first = Erst den Block ablegen: { $keys }.
    .full = Leg erst den Block oben ab, mit { $keys }.
tower-caution-empty = Turm würde einstürzen! Trotzdem ziehen?
    .full = Ohne diesen Block ist Schicht { $layer } leer, und der Turm fällt. Trotzdem ziehen?
tower-caution-one-sided = Turm würde umkippen! Trotzdem ziehen?
    .full = Dann bleibt in Schicht { $layer } nur ein Seitenblock, und der Turm fällt. Trotzdem ziehen?
tower-caution-bearing = Vorsicht, Block trägt! Trotzdem ziehen?
    .full = Schicht { tower-block } trägt Last. Das kann den Turm umwerfen. Trotzdem ziehen?
tower-cancel = Nicht ziehen
tower-confirm = Trotzdem ziehen

## The key table and the set-up

tower-key-tap = Schicht und L, M oder R: klopfen
tower-key-pull = Leertaste: geklopften Block ziehen
tower-key-layer = Schicht und Eingabe: ihre Züge
tower-key-place = L, M oder R: Block oben ablegen
tower-key-board = Turm: Schichten, Überblick
tower-key-own = Blöcke, die sich ziehen lassen
tower-option-layers = Schichten: { $value }
tower-option-layers-question = Wie viele Schichten, { $least } bis { $most }?
tower-option-tournament =
    { $value ->
        [yes] Turnierregel: an
       *[no] Turnierregel: aus
    }

## Hints: a move, then why. "Er" is the block.

tower-hint-tap = Klopf an Schicht { tower-block }.
tower-hint-pull = Zieh Schicht { tower-block }.
tower-hint-place = Leg den Block { tower-side-where }.
tower-hint-lost = Jeder Zug verliert.
tower-hint-lost-why = Der Turm kann keinen Block entbehren.
tower-why-only-place = Nur dort ist noch Platz.
tower-why-steadies = Dort steht der Turm am sichersten.
tower-why-trap = Eine Falle: Der nächste Zug wird eng.
    .full = Das ist eine Falle: Der Turm hält wohl noch, aber der nächste Zug wird gefährlich.
tower-why-again = Die Last kann sich verlagert haben.
tower-why-middle-may-carry = Vielleicht trägt die Mitte dort allein.
tower-why-side-carries = Eine Seite trägt, das entlastet ihn.
tower-why-middle-carries = Die Mitte trägt, das entlastet ihn.
tower-why-high-up = Weit oben sitzen Blöcke oft locker.
tower-why-probe = Das verrät auch, was daneben trägt.
tower-why-only-block = Nur ihn kann der Turm entbehren.
tower-why-was-loose = Er war beim Klopfen locker.
tower-why-likely-loose = Die Last liegt wohl neben ihm.
    .full = Er ist wahrscheinlich locker, denn die Last liegt wohl neben ihm.
tower-why-enough-margin = Dafür sollte der Turm genug Halt haben.
tower-why-least-risk = Riskant, aber wohl die beste Wahl.
    .full = Das ist riskant, aber wohl die beste Wahl.
# $who, the next player, is the first to run out of spare blocks if all count and nothing falls.
tower-why-count = Abgezählt geht { $who } zuerst leer aus.
    .full = Zählst du die Züge richtig ab, gehen { $who } zuerst die Blöcke aus.
