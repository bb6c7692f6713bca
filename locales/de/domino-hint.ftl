### Domino's hints: a $tile to lay, touching half first, and the reason.

domino-hint-open = Leg { $tile }. Damit musst du eröffnen.
    .terse = Eröffne mit { $tile }.
domino-hint-out = Leg { $tile }. Das gewinnt die Runde.
    .full = Leg { $tile }. Es ist dein letzter Stein, damit gewinnst du die Runde.
    .terse = { $tile } gewinnt.
domino-hint-only = Leg { $tile }. Nichts anderes passt.
    .terse = Nur { $tile } passt.
domino-hint-even = Leg { $tile }. Alle Züge sind ähnlich.
    .full = Leg { $tile }. Die möglichen Züge unterscheiden sich hier kaum.
    .terse = Egal, etwa { $tile }.
domino-hint-heavy = Leg { $tile }. So wirst du { domino-pip-count } los.
    .full = Leg { $tile }. So wirst du { domino-pip-count } los, die am Ende der Runde gegen dich zählen könnten.
    .terse = { $tile }, viele Augen.
domino-hint-double = Leg { $tile }. Doppelsteine passen selten.
    .full = Leg { $tile }. Ein Doppelstein passt nur an eine Zahl, also werde ihn los, solange es geht.
    .terse = { $tile }, Doppelstein.
# $own: how many of the listener's other tiles fit the new ends.
domino-hint-follow =
    { $own ->
        [one] Leg { $tile }. Du behältst einen Anschluss.
       *[other] Leg { $tile }. Du behältst { $own } Anschlüsse.
    }
    .full =
        { $own ->
            [one] Leg { $tile }. An die neuen Enden passt noch einer deiner Steine.
           *[other] Leg { $tile }. An die neuen Enden passen noch { $own } deiner Steine.
        }
    .terse = { $tile } mit Anschluss
# $unseen: how many tiles in the other hands and the stock fit the new ends.
domino-hint-scarce =
    { $unseen ->
        [0] Leg { $tile }. Kein fremder Stein passt.
        [one] Leg { $tile }. Nur ein fremder Stein passt.
       *[other] Leg { $tile }. Nur { $unseen } fremde Steine passen.
    }
    .brief = Leg { $tile }. Wenige fremde passen.
    .full =
        { $unseen ->
            [0] Leg { $tile }. An die neuen Enden passt kein Stein der anderen und keiner aus dem Vorrat.
            [one] Leg { $tile }. An die neuen Enden passt nur ein Stein, den du noch nicht gesehen hast.
           *[other] Leg { $tile }. An die neuen Enden passen nur { $unseen } Steine, die du noch nicht gesehen hast.
        }
    .terse = { $tile } engt ein.
# $rival moves next, and had to draw or pass on the one or two numbers in $lacked.
domino-hint-lacked = Leg { $tile }. { $rival } hatte keine { $lacked }.
    .full = Leg { $tile }. { $rival } hatte vorhin keine { $lacked } und kann dann vielleicht wieder nicht legen.
    .terse = { $tile } sperrt { $rival }.
# $partner had to draw or pass on the numbers in $lacked. Other moves leave more of them open.
domino-hint-partner = Leg { $tile }. Das hilft { $partner }.
    .full = Leg { $tile }. { $partner } spielt mit dir und hatte vorhin keine { $lacked }. Darauf nimmt dieser Zug Rücksicht.
    .terse = { $tile } hilft { $partner }.
