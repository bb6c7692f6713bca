### Cards and hands, for every card game. $suit and $rank are letters of the notation.

card-suit =
    { $suit ->
        [C] Kreuz
        [S] Pik
        [H] Herz
        [D] Karo
       *[trump] Trumpf
    }
card-rank =
    { $rank ->
        [A] Ass
        [K] König
        [Q] Dame
        [J] Bube
        [T] 10
       *[other] { $rank }
    }
    .terse =
        { $rank ->
            [Q] D
            [J] B
            [T] 10
           *[other] { $rank }
        }
# Blind players call the suit first.
card-name = { $suit } { $rank }

## A hand, told by suit

card-of-suit = { card-suit }: { $items }.
    .terse = { card-suit } { $items }.
card-run = { $first }, { $last }
    .terse = { $first } { $last }
card-trumps = Trumpf { card-suit }: { $items }.
    .brief = { card-suit }: { $items }.
    .terse = { card-suit } { $items }.
card-jacks =
    { $count ->
        [one] Bube: { $items }.
       *[other] Buben: { $items }.
    }
card-more = Und { $items }.
card-listener = Du hörst zu und hast keine Karten.
    .terse = Du hörst nur zu.
card-none-left = Keine Karte mehr auf der Hand.
    .terse = Keine Karte mehr.

## Typing a card

card-choice = { $card }
card-typing = { card-suit } { $ranks }
card-no-suit = Kein { $suit } auf der Hand.
    .brief = Kein { $suit }.
card-not-held = { $card } hast du nicht.
    .brief = { $card } fehlt.
card-allowed = Möglich: { $cards }.
    .brief = Nur { $cards }.
card-refuse-suit = Erst die Farbe: 1 bis 4.
    .full = Tippe erst die Farbe: 1 für Kreuz, 2 Pik, 3 Herz, 4 Karo.
    .terse = Farbe: 1 bis 4.
card-refuse-ten = Eine 10 tippst du als Farbe und Z.
    .terse = Für 10 tippe Z.
card-key = 1 bis 4, dann der Wert: eine Karte
    .full = Eine Karte: erst 1 für Kreuz, 2 Pik, 3 Herz oder 4 Karo, dann 7, 8, 9, Z, B, D, K oder A.
    .terse = 1 bis 4: Karte

## Points

card-signed =
    { $negative ->
        [yes] minus { $amount }
       *[no] { $amount }
    }
card-total = { $who } { $total }
    .you = du { $total }

## P: the diagram. A row's value is its label.

card-cells = { card-suit-cell }{ card-rank-cell }
card-suit-cell =
    { $suit ->
        [C] x
        [S] p
        [H] h
       *[D] k
    }
card-rank-cell =
    { $rank ->
        [A] a
        [K] k
        [Q] d
        [J] b
        [T] z
       *[other] { $rank }
    }
card-row-table = T
    .full = Auf dem Tisch: { $cards }.
card-row-hand = H
    .full = Auf der Hand: { $cards }.
card-row-open = O
    .full = Offen: { $cards }.
card-bare-table = Auf dem Tisch liegt keine Karte.
    .terse = Tisch leer.
card-legend =
    T Tisch, H Hand.
    O offene Karten.
    x Kreuz, p Pik.
    h Herz, k Karo.
    Dann der Wert.
    a Ass, z Zehn.
    k König, d Dame.
    b Bube.
