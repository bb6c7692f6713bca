### Wackelturm's review.

## The move that was made, and the better one

tower-coach-did-tap = Du hast an { tower-block } geklopft.
    .full = Du hast an Schicht { tower-block } geklopft.
tower-coach-did-pull = Du hast Schicht { tower-block } gezogen.
tower-coach-did-place = Du hast den Block { tower-side-where } gelegt.
tower-coach-better-tap = Besser erst klopfen, etwa { tower-block }.
    .full = Besser war es, erst zu klopfen, etwa an Schicht { tower-block }.
tower-coach-better-pull = Besser war Schicht { tower-block }.
tower-coach-better-place =
    { $side ->
        [m] Besser war die Mitte.
       *[other] Besser war { tower-side }.
    }
tower-coach-likely-loose = Die Last lag wohl daneben.
    .full = Der Block war wahrscheinlich locker, denn die Last lag wohl neben ihm.

## What spoke against it. The tower would tip $towards, over the layer $narrow; $leans: it was
## known to lean that way.

tower-coach-fatal = Schicht { tower-block } musste bleiben.
    .full = Ohne den gezogenen Block konnte Schicht { $layer } den Turm nicht tragen.
tower-coach-firm =
    { $feel ->
        [tight] Schicht { tower-block } saß fest.
        [bearing] Schicht { tower-block } trug Last.
       *[none] Schicht { tower-block } war ungeprüft.
    }
    .full =
        { $feel ->
            [tight] Schicht { tower-block } saß beim Klopfen fest.
            [bearing] Schicht { tower-block } trug beim Klopfen Last.
           *[none] Schicht { tower-block } war ungeprüft und konnte Last tragen.
        }
tower-coach-gap = Ohne { tower-block } fehlte { tower-direction } der Halt.
    .brief = Ohne { tower-block } fehlte { tower-direction } Halt.
    .full = Schicht { tower-block } zog den Turm nach { tower-direction } und fehlte dann dort als Stütze.
tower-coach-drag =
    { $leans ->
        [yes] { tower-block } verstärkte die Neigung.
       *[no] { tower-block } zog den Turm zur Lücke.
    }
    .full =
        { $leans ->
            [yes] Der Turm neigte sich nach { tower-direction }, und Schicht { tower-block } zog ihn weiter dorthin.
           *[no] Schicht { tower-block } zog den Turm nach { tower-direction }, wo Schicht { $narrow } eine Lücke hatte.
        }
tower-coach-counterweight = { tower-block } war das Gegengewicht.
    .full = Ohne das Gewicht von Schicht { tower-block } neigte sich der Turm nach { tower-direction }.
tower-coach-place =
    { $leans ->
        [yes] Der Turm neigte sich schon nach { tower-direction }.
       *[no] In Schicht { $narrow } fehlte { tower-direction } der Halt.
    }
    .brief =
        { $leans ->
            [yes] Die Neigung ging schon nach { tower-direction }.
           *[no] Schicht { $narrow } war { tower-direction } offen.
        }
# Why that mattered, by the warning.
tower-coach-jolt-none = Ein fester Block kann alles mitreißen.
tower-coach-jolt-shaky = Dabei wackelte der Turm schon.
tower-coach-jolt-critical = Dabei kippte der Turm schon fast.
tower-coach-scarce = Die Blöcke wurden knapp.
# $who is the first to run out of spare blocks.
tower-coach-count = Mit { tower-block } ging { $who } leer aus.
    .full = Zählten alle mit, gingen nach Schicht { tower-block } zuerst { $who } die Blöcke aus.
    .you = Mit { tower-block } gingst du leer aus.
    .you-full = Zählten alle mit, gingen nach Schicht { tower-block } zuerst dir die Blöcke aus.

## Praise. The block is that of a worse move.

tower-coach-riskier = Riskanter war etwa Schicht { tower-block }.
tower-coach-narrow-pull = { tower-block } hätte den Turm gefährdet.
    .full = Mit Schicht { tower-block } wäre der Turm eher nach { tower-direction } gekippt.
tower-coach-narrow-place = Weiter { tower-direction } drohte ein Einsturz.
    .full = Mit dem Block weiter { tower-direction } wäre der Turm eher gekippt.
tower-coach-trap = Eine Falle: Für { $who } wurde es eng.
tower-coach-tapped-on = Also hast du erst weitergeklopft.

## Luck

tower-coach-stood = Der Turm hat gehalten.
tower-coach-fell = Dann fiel der Turm bei { $who }.
    .you = Dabei fiel der Turm.
tower-coach-risk =
    { $tenths ->
        [0] So fällt er fast nie.
        [one] So fällt er nur jedes zehnte Mal.
       *[other] So fällt er in { $tenths } von 10 Versuchen.
    }
tower-coach-no-safer = Kein anderer Block war sicherer.
