### Domino in the review. The reasons are in domino-why.ftl.

domino-review-place = Runde { $round }, Enden { $ends }.
domino-review-opening = Runde { $round }, Eröffnung.

## The $tile that was laid $at an end, and another move. That is the same tile if it was $turned.

domino-review-played =
    { $turned ->
        [yes] Du hast { $tile } an die { $at } gelegt.
       *[no] Du hast { $tile } gelegt.
    }
domino-review-better =
    { $turned ->
        [yes] Besser war { $tile } an die { $at }.
       *[no] Besser war { $tile }.
    }
domino-review-worse =
    { $turned ->
        [yes] Schwächer war { $tile } an die { $at }.
       *[no] Schwächer war { $tile }.
    }

## Luck. $who is the listener or the next player, and $count is of tiles.

domino-review-doubles = Du hast { $count } Doppelsteine bekommen.
domino-review-suit = Du hast { $count } Steine mit der { $number } bekommen.
domino-review-drew = { $who } zog gleich den richtigen Stein.
    .full = { $who } zog danach gleich einen legbaren Stein.
    .you = Du hast den richtigen Stein gezogen.
    .you-full = Du hast gleich einen legbaren Stein gezogen.
domino-review-in-vain = { $who } zog danach { domino-times } umsonst.
    .you = Du hast { domino-times } umsonst gezogen.
domino-review-passed = { $who } musste danach passen.
domino-review-out = { $who } wurde danach den letzten Stein los.
    .brief = { $who } wurde danach fertig.
# Of the tiles that the listener could not see, $fits fitted the $ends.
domino-review-hidden = Legbare verdeckte Steine: { $fits } von { $hidden }.
    .full =
        Von den { $hidden } Steinen, die du nicht sehen konntest, { $fits ->
            [one] passte einer
           *[other] passten { $fits }
        } an die Enden { $ends }.
domino-review-odds = Das geschieht in einem von { $cases } Fällen.
    .full = Das geschieht nur etwa in einem von { $cases } Fällen.
