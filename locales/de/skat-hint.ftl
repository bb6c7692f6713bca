### Skat's hints: what to do, and why. The hand and its odds are in skat-remark.ftl.

skat-hint-do =
    { $verb ->
        [bid] Sag { $move }.
        [hold] Halte { $move }.
        [pass] Passe.
        [take] Nimm den Skat auf.
        [hand] Spiel Hand.
        [discard] Drück { $move }.
        [kontra] Sag Kontra.
        [re] Sag Re.
       *[other] Spiel { $move }.
    }

skat-hint-why-only = Nichts anderes ist erlaubt.
    .terse = Nur das geht.
skat-hint-why-worth-bidding = Dein Blatt ist gut genug.
    .terse = Blatt reicht.
skat-hint-why-too-weak = Dein Blatt ist zu schwach.
    .terse = Zu schwach.
skat-hint-why-too-high = So viel gibt dein Blatt nicht her.
    .terse = Zu hoch.
skat-hint-why-needs-skat = Er kann dein Blatt verbessern.
    .terse = Er kann helfen.
skat-hint-why-strong-hand = Das bringt eine Stufe mehr.
    .full = Dein Blatt braucht den Skat nicht, und Hand ist mehr wert.
    .terse = Ist mehr wert.
skat-hint-why-bank = Diese Augen hast du sicher.
    .terse = Sichere Augen.
skat-hint-why-void = Dann kannst du die Farbe stechen.
    .terse = Dann stichst du.
skat-hint-why-spare = Die Karte fehlt dir am wenigsten.
    .terse = Entbehrlich.
skat-hint-why-best-game = Das verspricht die meisten Punkte.
    .terse = Bringt am meisten.
skat-hint-why-double = Deine Partei gewinnt wohl.
    .terse = Du gewinnst wohl.
skat-hint-why-draw-trumps = Zieh den Gegnern die Trümpfe.
    .terse = Trumpf ziehen.
skat-hint-why-cash = Das ist die höchste Karte der Farbe.
    .terse = Höchste der Farbe.
skat-hint-why-force = Die Farbe fehlt dem Alleinspieler.
    .full = Der Alleinspieler hat diese Farbe nicht. Er muss stechen oder abwerfen.
    .terse = Zwingt zum Stechen.
skat-hint-why-cheap-lead = Die Lusche kostet keine Augen.
    .terse = Kostet nichts.
skat-hint-why-trump = Damit stichst du.
skat-hint-why-beat = Damit kommst du drüber.
    .terse = Kommt drüber.
skat-hint-why-smear = Schmier deinem Partner Augen.
    .full = Dein Partner liegt vorn. Schmier ihm Augen in den Stich.
    .terse = Schmier Augen.
skat-hint-why-throw-off = Die Karte kannst du entbehren.
    .terse = Entbehrlich.
skat-hint-why-keep-eyes = So gibst du keine Augen her.
    .terse = Kostet nichts.
skat-hint-why-duck = Damit bleibst du drunter.
    .terse = Bleibt drunter.
skat-hint-why-lead-low = Darunter kommt kaum jemand.
    .terse = Schön niedrig.
skat-hint-why-tried = Das hat die besten Aussichten.
    .full = Beim Durchspielen möglicher Verteilungen hat das am besten abgeschnitten.
    .terse = Beste Aussichten.
