### Skat's review: when it was, what was played, and what else could have been.
### $move is the card, game or value of a move, and $verb its kind. The reasons are in skat-remark.ftl.

skat-coach-at-bidding = Spiel { $number }, Reizen.
skat-coach-at-skat = Spiel { $number }, Skat.
skat-coach-at-discarding = Spiel { $number }, Drücken.
skat-coach-at-declaring = Spiel { $number }, Ansage.
skat-coach-at-playing = Spiel { $number }, Stich { $trick }.

skat-coach-game = { $who } spielte { $game }.
    .you = Dein Spiel war { $game }.
skat-coach-ramsch = Es wurde Ramsch gespielt.
skat-coach-did =
    { $verb ->
        [bid] Du hast { $move } gesagt.
        [hold] Du hast { $move } gehalten.
        [pass] Du hast bei { $move } gepasst.
        [take] Du hast den Skat aufgenommen.
        [hand] Du hast Hand gespielt.
        [discard] Du hast { $move } gedrückt.
        [declare] Deine Ansage war { $move }.
        [kontra] Du hast Kontra gesagt.
        [re] Du hast Re gesagt.
       *[play] Du hast { $move } ausgespielt.
    }
skat-coach-followed = Auf { $cards } hast du { $move } gespielt.
skat-coach-better =
    { $verb ->
        [bid] Besser war es, { $move } zu sagen.
        [hold] Besser war es, zu halten.
        [pass] Besser war es, zu passen.
        [take] Besser war es, den Skat aufzunehmen.
        [hand] Besser war ein Handspiel.
        [kontra] Besser war es, vorher Kontra zu sagen.
        [re] Besser war es, vorher Re zu sagen.
       *[other] Besser war { $move }.
    }
skat-coach-worse = { $move } wäre schlechter gewesen.
skat-coach-better-undoubled = Besser war es, nicht zu verdoppeln.
