### Domino: why the $good tile was better than the $bad one. Each sentence must suit a move that
### was made as well as one that was missed. The hint borrows those that have no tense.
### $count is for the good tile and $instead for the bad. $numbers runs from $first to $last.

## One of the two blocks the round, with $count pips left in the hand

domino-why-block = Mit { $good } war die Runde blockiert.
domino-why-few-pips = Dann zählen die Augen: bei dir nur { $count }.
    .full = Dann gewinnt, wer die wenigsten Augen hat, und bei dir sind es nur { $count }.
domino-why-blocked = Mit { $bad } war die Runde blockiert.
domino-why-many-pips = Dann zählen die Augen: bei dir { $count }.
    .full = Dann gewinnt, wer die wenigsten Augen hat, und deine { $count } sind wohl zu viele.

## $who is the next player, or the partner

domino-why-one-left = { $who } hatte nur noch einen Stein.
domino-why-lacked = { $who } hatte zuvor keine { $numbers }.
domino-why-leaning = { $who } hatte eher eine { $first } als eine { $last }.
    .full = Nach allem, was du wissen konntest, hatte { $who } eher eine { $first } als eine { $last }.
domino-why-hinders = Nach { $good } konnte { $who } schwerer anlegen.
    .brief = { $good } machte es { $who } schwerer.
domino-why-helps = Nach { $good } konnte { $who } leichter anlegen.
    .brief = { $good } machte es { $who } leichter.
domino-why-narrows = { $good } ließ { $who } weniger Anschluss.
domino-why-unseen-fits = Legbare verdeckte Steine: { $count } statt { $instead }.
    .full = Legbar unter den verdeckten Steinen: { domino-why-counts }.
    .brief = Verdeckt und legbar: { $count } statt { $instead }.
# A word stands between a count and a tile, or the three numbers would run together.
domino-why-counts =
    { $count ->
        [0] keiner
        [one] einer
       *[other] { $count }
    } nach { $good }, aber { $instead ->
        [0] keiner
        [one] einer
       *[other] { $instead }
    } nach { $bad }

## The listener's own hand

domino-why-only-yours = Nur du hattest noch eine { $first }.
domino-why-reserved = Nach { $good } gehörte dieses Ende dir.
    .full = Nach { $good } konnte dir dieses Ende niemand nehmen.
domino-why-opportunity = Das war die Gelegenheit für { $good }.
domino-why-double = Ein Doppelstein passt nur an eine Zahl.
domino-why-follow = Mit { $good } blieb dir mehr Anschluss.
domino-why-own-fits = Legbare eigene Steine: { $count } statt { $instead }.
    .full = Legbar unter deinen übrigen Steinen: { domino-why-counts }.
domino-why-last-of-number = Nach { $bad } hattest du keine { $numbers } mehr.
    .brief = Nach { $bad } fehlte dir die { $first }.
domino-why-variety = Mit { $good } blieb dir mehr Auswahl.
domino-why-way-back = Nach { $good } kam eher eine deiner Zahlen.
    .full = Nach { $good } konnten die anderen eher eine Zahl bringen, die du hattest.
domino-why-leading = Steine, die dahin führen: { $count } statt { $instead }.
    .full = Verdeckte Steine, die dahin führen: { domino-why-counts }.
domino-why-heavy = { $good } hat { $count } Augen, { $bad } nur { $instead }.
domino-why-pips-count = Übrige Augen zählen gegen dich.
