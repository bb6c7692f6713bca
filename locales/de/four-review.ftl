### Vier Gewinnt in the review. $who is the rival.

four-review-better = Besser Spalte { $better } als Spalte { $played }.
    .full = Du hast in Spalte { $played } geworfen. Besser war Spalte { $better }.

## What could be seen

four-review-missed-win = Spalte { $column } hätte sofort gewonnen.
    .full = Mit Spalte { $column } hättest du sofort gewonnen, { four-way }.
four-review-missed-threat = { $who } drohte in Spalte { $column }, { four-way }.
    .full = Du hast eine Drohung übersehen: { $who } fehlte nur noch ein Stein in Spalte { $column }, { four-way }.
four-review-built-up = Auf deinem Stein konnte { $who } gewinnen.
    .full = Dein Stein in Spalte { $column } hat { $who } das Feld darüber geöffnet, und dort wurden es vier.
four-review-missed-trap = Spalte { $column } hätte doppelt gedroht.
    .full = Mit Spalte { $column } hättest du zwei Drohungen zugleich gehabt, und nur eine lässt sich blocken.
four-review-allowed-trap = { $who } konnte mit Spalte { $column } doppelt drohen.
    .full = Danach konnte { $who } mit Spalte { $column } zwei Drohungen zugleich schaffen.
    .brief = { $who } konnte mit { $column } doppelt drohen.

## What best play gave with the $better move, and then with the one that was made

four-review-was-win = Mit Spalte { $better } war der Sieg zu erzwingen.
    .brief = Mit { $better } war der Sieg zu erzwingen.
four-review-was-draw = Spalte { $better } hätte zum Unentschieden gereicht.
    .brief = Spalte { $better } hätte zum Remis gereicht.
four-review-was-loss = Du standest schon vorher auf Verlust.
    .full = Du standest schon vorher auf Verlust, aber { $who } hätte den Sieg erst finden müssen.
four-review-was-open = Mit Spalte { $better } wäre alles offen geblieben.
    .brief = Mit { $better } wäre alles offen geblieben.
four-review-then-win = Gewinnen konntest du trotzdem noch.
four-review-then-draw = Danach reichte es nur zum Unentschieden.
    .full = Danach reichte es bei bestem Spiel nur zum Unentschieden.
    .brief = Danach blieb nur ein Unentschieden.
four-review-then-loss = Danach konnte { $who } den Sieg erzwingen.

## Done well

four-review-good-blocks = Du hast die Drohung in Spalte { $column } geblockt.
    .full = Du hast gesehen, dass { $who } in Spalte { $column } drohte, und geblockt.
    .brief = Drohung in Spalte { $column } geblockt.
four-review-good-traps = Mit Spalte { $column } hast du doppelt gedroht.
    .full = Mit Spalte { $column } hast du zwei Drohungen zugleich geschaffen.
four-review-good-defuses = Spalte { $column } verhinderte eine Doppeldrohung.
    .full = Mit Spalte { $column } hast du verhindert, dass { $who } zwei Drohungen zugleich schafft.
    .brief = Spalte { $column } stoppte eine Doppeldrohung.
four-review-good-win = Mit Spalte { $column } standest du auf Gewinn.
    .full = Mit Spalte { $column } standest du auf Gewinn. Viele andere Züge hätten das vergeben.
four-review-good-draw = Spalte { $column } hielt das Unentschieden.
    .full = Spalte { $column } hielt das Unentschieden. Viele andere Züge hätten verloren.

## The rival's oversights

four-review-luck-win = { $who } übersah den Sieg in Spalte { $column }.
    .full = { $who } konnte danach in Spalte { $column } gewinnen und hat es übersehen.
four-review-luck-trap = { $who } übersah eine Doppeldrohung.
    .full = { $who } konnte danach mit Spalte { $column } doppelt drohen und hat es übersehen.
