### Skull & Roses: the review. $face is the card that was moved, or else the skull; $rose is what
### a rose is called.

skull-coach-foreign =
    { $rose ->
        [rose]
            { $count ->
                [one] eine fremde Rose
               *[other] { $count } fremde Rosen
            }
       *[red]
            { $count ->
                [one] eine fremde rote
               *[other] { $count } fremde rote
            }
    }
skull-coach-had =
    { $count ->
        [one] hatte
       *[other] hatten
    }
skull-coach-the-skull =
    { $face ->
        [skull] der Totenkopf
       *[black] die schwarze Karte
    }

## The move that was made, and the better one

skull-coach-did-lay = Du hast { skull-a-card } gelegt.
skull-coach-did-bid = Du hast { $bid } von { $table } geboten.
skull-coach-did-pass = Du hast gepasst.
skull-coach-did-flip = Du hast bei { $who } aufgedeckt.
skull-coach-did-discard = Du hast { skull-a-card } abgegeben.
skull-coach-better-lay = Besser war es, { skull-a-card } zu legen.
skull-coach-better-bid = Besser war es, { $bid } zu bieten.
skull-coach-better-pass = Besser war es, zu passen.
skull-coach-better-flip = Besser war der Stapel von { $who }.
skull-coach-better-discard = Besser war es, { skull-a-card } abzugeben.

## What a $bid of $who needs: $count cards from other stacks

skull-coach-needs = Für { $bid } brauchte { $who } { skull-coach-foreign }.
    .you = Für { $bid } brauchtest du { skull-coach-foreign }.
skull-coach-cheap =
    { $count ->
        [0] Für { $bid } reichte { $who } der eigene Stapel.
       *[other] { $who } brauchte nur { skull-coach-foreign }.
    }
    .you =
        { $count ->
            [0] Für { $bid } reichte dein eigener Stapel.
           *[other] Für { $bid } fehlte{ skull-coach-plural } nur { skull-coach-foreign }.
        }
skull-coach-plural =
    { $count ->
        [one] { "" }
       *[other] n
    }
# $names: the $count owners of those stacks.
skull-coach-bidders = { $names } { skull-coach-had } selbst geboten.
    .full = { $names } { skull-coach-had } selbst geboten, und wer bietet, hat selten eine Falle gelegt.
skull-coach-silent = { $names } { skull-coach-had } verdächtig gepasst.
    .full = { $names } { skull-coach-had } gepasst, ohne zu bieten. Das spricht für eine Falle.
skull-coach-too-many = Darunter ist meist eine Falle.

## Passing

skull-coach-close = { $who } fehlte nur noch ein Punkt.
    .you = Dir fehlte nur noch ein Punkt.
skull-coach-only-you = Nur du konntest noch erhöhen.
skull-coach-sacrifice = Opfere eher eine Karte als die Partie.
skull-coach-left-over = Wer passt, punktet in der Runde nicht.
skull-coach-trap = Oben auf deinem Stapel lag die Falle.

## The own skull

skull-coach-bluff = Bei dir selbst lag { skull-coach-the-skull }.
skull-coach-no-raise = Niemand konnte dich noch überbieten.
skull-coach-one-rival = Nur { $who } konnte dich noch überbieten.
skull-coach-hard-raise = Zum Erhöhen brauchte man { skull-coach-foreign }.
    .brief = Erhöhen hieß: { skull-coach-foreign }.
skull-coach-bluff-stands = Erhöht niemand, kostet das eine Karte.
skull-coach-small-bluff = Ein kleiner Bluff wird eher überboten.
# $who has a point.
skull-coach-locked = Überbieten ging nun nur noch als Bluff.
    .full = Mit dieser Karte im Stapel konntest du { $who } kaum noch überbieten, ohne selbst zu scheitern.
    .you = Mit der Falle war kaum zu punkten.
skull-coach-free = So konntest du { $who } überbieten.
    .you = So konntest du um den Punkt bieten.
skull-coach-buried = Mit der Falle oben ging das nicht mehr.
skull-coach-last-rose = Hast du nur die Falle, punktest du nie.

## Luck. $who had to turn the cards, and $owner laid the skull.

skull-coach-found = { $who } hat { skull-coach-foreign } gefunden.
    .you = Du hast { skull-coach-foreign } gefunden.
skull-coach-made = { $who } hat das Gebot geschafft.
    .you = Du hast dein Gebot geschafft.
skull-coach-sidestepped = Deine Falle blieb dabei verdeckt.
skull-coach-no-bluff = Dabei sah es nach einem Bluff aus.
skull-coach-skull = { $who } ist an { skull-owner } gescheitert.
    .you = Bei { $owner } lag { skull-coach-the-skull }.
skull-coach-own-skull = { $who } hatte mit Gebot { $bid } nur geblufft.
skull-coach-lured = Dabei hatte { $who } selbst geboten.
skull-coach-odds = Geschätzte Erfolgschance: { $percent } Prozent.
