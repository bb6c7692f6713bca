### Skull & Roses: the hint. First the move, then its reasons. $percent is an estimate in tens.

skull-hint-lay = Leg { skull-a-card }.
    .terse = Leg { skull-card }.
skull-hint-bid = Biete { $bid }.
skull-hint-pass = Passe.
skull-hint-flip = Deck bei { $who } auf, Stapel { $place }.
    .terse = { $who }, Stapel { $place }.
skull-hint-take = Zieh irgendeine Karte.
    .terse = Zieh irgendeine.
skull-hint-discard = Gib { skull-a-card } ab.
    .terse = Gib { skull-card } ab.

## Cards

skull-hint-no-choice = Du hast keine andere Wahl.
    .terse = Keine andere Wahl.
skull-hint-free = Damit kannst du selbst bieten.
    .terse = Gut zum Bieten.
skull-hint-build = Damit kannst du gefahrlos mehr bieten.
    .terse = Dann biete höher.
skull-hint-wait = So musst du noch nicht bieten.
    .terse = Das Gebot hat Zeit.
skull-hint-trap = Eine Falle für alle, die hoch bieten.
    .terse = Das ist die Falle.
skull-hint-shuffled = Sie sind gemischt, also ist es egal.
    .terse = Sie sind gemischt.
skull-hint-give-rose = So kannst du weiter Fallen stellen.
    .terse = Behalte die Falle.
skull-hint-give-skull = Sonst gelingt dir kein Gebot mehr.
    .terse = Sonst kein Punkt.

## Bids

skull-hint-close = { $who } fehlt nur noch ein Punkt.
    .terse = { $who } kann siegen.
    .you = Dir fehlt nur noch ein Punkt.
    .you-terse = Du kannst siegen.
skull-hint-bluff = Ein Bluff: Dein Stapel wirkt harmlos.
    .terse = Das ist ein Bluff.
skull-hint-forced = Deine Hand ist leer, du musst bluffen.
    .terse = Du musst bluffen.
skull-hint-bluff-risk = Erhöht niemand, scheiterst du.
    .terse = Hoffe auf ein Gebot
skull-hint-sacrifice = Opfere lieber eine Karte.
    .terse = Opfere eine Karte.
skull-hint-covered = Dein eigener Stapel reicht sicher.
    .terse = Dein Stapel reicht.
skull-hint-highest = Dann kann dich niemand überbieten.
    .terse = Höher geht nicht.
# $owners: whose stacks to turn.
skull-hint-trust = Versuch es bei { $owners }.
    .brief = Bei { $owners }.
skull-hint-chance = Geschätzte Chance: { $percent } Prozent.
    .terse = Chance: { $percent } Prozent
# Why a doubtful bid beats passing. $who holds the standing bid.
skull-hint-else = Sonst punktet { $who } zu etwa { $percent } Prozent.
    .full = Bleibt das Gebot von { $who } stehen, gelingt es zu etwa { $percent } Prozent.
    .terse = { $who }: { $percent } Prozent.
skull-hint-drive = Wer dich überbietet, hat es schwerer.
    .terse = Treib es hoch.
skull-hint-stake = Ein Punkt ist mehr wert als eine Karte.
    .terse = Punkt vor Karte.
skull-hint-or-pass = Passen ist aber fast genauso gut.
    .terse = Passen geht auch.
skull-hint-trap-set = Deine Falle liegt. Lass andere suchen.
    .terse = Deine Falle liegt.
skull-hint-risk = Lass { $who } das Risiko tragen.
    .terse = Soll { $who } es wagen.
skull-hint-chance-of = Gebot { $bid } gelingt zu etwa { $percent } Prozent.
    .terse = Chance: { $percent } Prozent

## Stacks. The review shares the clues, which tell why $safer is safer than $riskier.

skull-hint-last-stack = Nur dort ist noch etwas verdeckt.
    .terse = Der letzte Stapel.
skull-hint-safest = Dort ist das Risiko am kleinsten.
    .terse = Kleinstes Risiko.
skull-hint-clue-all-laid = { $riskier } hat alles gelegt, auch die Falle.
    .terse = { $riskier } legte alles.
skull-hint-clue-bid = { $safer } hat selbst geboten, { $riskier } nicht.
    .full = { $safer } hat selbst geboten, { $riskier } nicht. Wer bietet, hat meist Rosen gelegt.
    .terse = { $safer } hat geboten.
skull-hint-clue-balked = { $riskier } hat verdächtig früh gepasst.
    .full = { $riskier } hat gepasst, obwohl das Erhöhen leicht war. Das spricht für eine Falle.
    .terse = { $riskier } passte früh.
skull-hint-clue-lost = { $safer } hat womöglich keine Falle mehr.
    .full = { $safer } ist schon gescheitert und hat dabei womöglich { skull-a-card } verloren.
    .terse = { $safer } verlor Karten.
skull-hint-clue-traps = Bei { $riskier } gab es mehr Fallen als bei { $safer }.
    .brief = Bei { $riskier } gab es schon mehr Fallen.
    .terse = { $riskier } legte Fallen.
skull-hint-clue-higher = { $safer } hat höher geboten als { $riskier }.
    .full = { $safer } hat höher geboten als { $riskier }. Hohe Gebote sind selten geblufft.
    .terse = { $safer } bot höher.
