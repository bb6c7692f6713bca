### Domino's hints: the $good tile to lay, touching half first, and the reason in a few words.

domino-hint-open = Leg { $good }. Damit musst du eröffnen.
    .terse = Eröffne mit { $good }.
domino-hint-out = Leg { $good }. Das gewinnt die Runde.
    .full = Leg { $good }. Es ist dein letzter Stein, damit gewinnst du die Runde.
    .terse = { $good } gewinnt.
domino-hint-only = Leg { $good }. Sonst ist nichts legbar.
    .terse = Nur { $good } legbar.
domino-hint-even = Leg { $good }. Reine Gefühlssache.
    .full = Leg { $good }. Einen klaren Grund gibt es hier für keinen Zug.
    .terse = Am ehesten { $good }.

## domino-why.ftl explains the values, and speech gets a sentence more from there.

domino-hint-block = Leg { $good }. Das blockiert die Runde.
    .terse = { $good } blockiert.
domino-hint-blocked = Leg { $good }. { $bad } würde blockieren.
    .terse = { $good } hält es offen
domino-hint-lacked = Leg { $good }. { $who } hatte keine { $numbers }.
    .full = Leg { $good }. { $who } hatte zuvor keine { $numbers } und kann dann vielleicht wieder nicht legen.
    .terse = { $good } bremst { $who }.
domino-hint-scarce = Leg { $good }. Das engt die anderen ein.
    .terse = { $good } engt ein.
domino-hint-leaning = Leg { $good }. { $who } fehlt eher die { $last }.
    .terse = { $good } bremst { $who }.
domino-hint-partner = Leg { $good }. Das hilft { $who }.
    .terse = { $good } hilft { $who }.
domino-hint-partner-leaning = Leg { $good }. { $who } hat eher die { $first }.
    .terse = { $good } hilft { $who }.
domino-hint-reserved = Leg { $good }. Nur du hast noch eine { $first }.
    .terse = { $good } sichert { $first }.
domino-hint-double = Leg { $good }. Werde den Doppelstein los.
    .terse = { $good }, Doppelstein.
domino-hint-follow = Leg { $good }. So behältst du Anschluss.
    .terse = { $good } mit Anschluss
domino-hint-variety = Leg { $good }. So behältst du eine { $first }.
    .terse = { $good }, behalte { $first }.
domino-hint-way-back = Leg { $good }. Dann kommt eher deine Zahl.
    .full = Leg { $good }. Dann bringen die anderen eher eine Zahl, die du hast.
    .terse = { $good } führt zu dir.
domino-hint-heavy = Leg { $good }. So wirst du { $count } Augen los.
    .terse = { $good }, viele Augen.
