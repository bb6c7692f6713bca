### Mau-Mau's review. Its reasons are the hint's, in maumau.ftl.

maumau-coach-when = { $card } lag oben.
maumau-coach-when-round = Runde { $round }, { $card } lag oben.

maumau-coach-did-lay = Du hast { $card } gelegt.
maumau-coach-did-wish = Du hast dir { $suit } gewünscht.
maumau-coach-did-jack = Du hast { $card } gelegt, Wunsch { $suit }.
    .brief = Gelegt: { $card }, Wunsch { $suit }.
    .full = Du hast { $card } gelegt und dir { $suit } gewünscht.
maumau-coach-did-draw = Du hast gezogen.
maumau-coach-did-pass = Du hast gepasst.
maumau-coach-better-lay = Besser war { $card }.
maumau-coach-better-wish = Besser war der Wunsch { $suit }.
maumau-coach-better-jack = Besser war { $card }, Wunsch { $suit }.
    .full = Besser war { $card } mit dem Wunsch { $suit }.
maumau-coach-better-draw = Besser war es, zu ziehen.
maumau-coach-better-pass = Besser war es, zu passen.

## Luck

maumau-coach-drew = Du hast { $card } gezogen.
maumau-coach-times =
    { $count ->
        [3] dreimal
        [4] viermal
        [5] fünfmal
       *[other] { $count } Mal
    }
maumau-coach-in-vain = Du hast { maumau-coach-times } umsonst gezogen.
    .full = Du hast { maumau-coach-times } hintereinander nichts Legbares gezogen.
maumau-coach-went-out = { $who } konnte die letzte Karte legen.
maumau-coach-stayed = { $who } konnte die letzte Karte nicht legen.
    .brief = { $who } wurde nicht fertig.
# Of the cards that the player could not see, $count fitted.
maumau-coach-odds =
    { $count ->
        [one] Legbar war eine von { $of } verdeckten Karten.
       *[other] Legbar waren { $count } von { $of } verdeckten Karten.
    }
    .brief = Legbar: { $count } von { $of } verdeckten Karten.
