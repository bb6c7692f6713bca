### Mau-Mau. A $card or $suit is a line from card.ftl.

maumau-cards =
    { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    }

## Events

maumau-round = Runde { $round } von { $rounds }.
    .terse = Runde { $round }.
maumau-top = { $card } liegt oben.
    .brief = { $card } liegt.
    .terse = Oben { $card }.
    .tiny = Auf { $card }
maumau-wished = { $suit } ist gewünscht.
    .brief = Wunsch { $suit }.
maumau-played = { $who } legt { $card }.
    .brief = { $who } { $card }.
    .you = Du legst { $card }.
    .you-terse = Du { $card }.
maumau-drew-played = { $who } zieht und legt { $card }.
    .brief = { $who } zieht, legt { $card }.
    .terse = { $who } zog { $card }.
    .tiny = { $who } { $card }.
maumau-wish = Wunsch: { $suit }.
    .tiny = Wunsch { $suit }.
    .full = Gewünscht ist { $suit }.
maumau-mau = Mau!
    .full = Mau! Nur noch eine Karte.
maumau-skipped = { $who } setzt aus.
    .you = Du setzt aus.
maumau-shuffled = Die Ablage wird neu gemischt.
    .brief = Neu gemischt.
maumau-drew = { $who } zieht { maumau-cards }.
    .brief =
        { $count ->
            [one] { $who } zieht.
           *[other] { $who } zieht { $count }.
        }
    .you = Du ziehst { maumau-cards }.
    .you-brief = Du ziehst.
maumau-drawn = Gezogen: { $items }.
    .brief = Neu: { $items }.
    .terse = Neu { $items }.
maumau-passed = { $who } passt.
    .you = Du passt.
maumau-drew-passed = { $who } zieht und passt.
    .full = { $who } zieht eine Karte und passt.
    .brief = { $who } zieht.
# Step by step on a narrow display, these stand for all the others' turns.
maumau-two-drew = { $first } und { $second } ziehen.
    .terse = { $first }, { $second } ziehen.
maumau-three-drew = { $first }, { $second } und { $third } ziehen.
    .terse = { $first } { $second } { $third } ziehen.
maumau-all-drew = Alle anderen ziehen.
    .terse = Alle ziehen.
maumau-mau-of = { $items }: Mau!
    .full = Mau! Nur noch eine Karte: { $items }.
maumau-went-out = Mau-Mau! { $who } ist fertig.
    .brief = { $who }: Mau-Mau!
    .you = Mau-Mau! Du bist fertig.
    .you-terse = Du: Mau-Mau!
maumau-round-won = Mau-Mau! Runde { $round } an { $who }.
    .terse = Runde { $round }: { $who }.
    .you = Mau-Mau! Runde { $round } an dich.
    .you-terse = Runde { $round }: du.
maumau-left = { $who } bekommt { $points } Strafpunkte für:
    .terse = { $who } { $points } für:
    .you = Du bekommst { $points } Strafpunkte für:
    .you-terse = Du { $points } für:
maumau-standing = Stand: { $items }.
    .full = Stand der Strafpunkte: { $items }.
maumau-final = Endstand: { $items }.
    .full = Endstand der Strafpunkte: { $items }.

## The end of the focus line: what lies there, and whether to lay, draw or pass

maumau-round-over = Die Runde ist zu Ende.
    .terse = Runde zu Ende.
# $jack: the turned-up card is a Bube, on which no other may go.
maumau-ask-top-lay =
    { $jack ->
        [yes] Leg { $suit }.
       *[no] Leg { $suit } oder { $rank }.
    }
    .full = Du bist dran. { maumau-ask-top-lay }
    .brief =
        { $jack ->
            [yes] Leg { $suit }.
           *[no] { $suit } oder { $rank }?
        }
    .tiny =
        { $jack ->
            [yes] Leg { $suit }.
           *[no] { $suit }, { $rank }?
        }
maumau-ask-top-draw = Auf { $card } hast du nichts. Zieh.
    .full = Auf { $card } kannst du nichts legen. Zieh mit der Leertaste.
    .brief = Auf { $card }: Zieh.
    .terse = { $card }. Zieh.
    .tiny = Zieh.
maumau-ask-top-pass = Auf { $card } hast du nichts. Passe.
    .full = Auf { $card } kannst du nichts legen, und der Stapel ist leer. Passe mit der Leertaste.
    .terse = { $card }. Passe.
maumau-ask-wish-lay = Leg { $suit }.
    .full = Du bist dran. Leg { $suit }.
maumau-ask-wish-draw = Kein { $suit }. Zieh.
    .full = Du kannst kein { $suit } legen. Zieh mit der Leertaste.
    .tiny = Zieh.
maumau-ask-wish-pass = Kein { $suit }. Passe.
    .full = Du kannst kein { $suit } legen, und der Stapel ist leer. Passe mit der Leertaste.
maumau-ask-seven-lay = Leg eine 7 oder zieh { $count }.
    .full = Leg auch eine 7, oder zieh { $count } Karten.
    .brief = 7 oder zieh { $count }.
    .tiny = 7 oder zieh.
maumau-ask-seven-draw = Zieh { $count } Karten.
    .full = Du hast keine 7. Zieh mit der Leertaste { $count } Karten.
    .brief = Zieh { $count }.
maumau-ask-drawn-lay = Leertaste legt sie, 0 behält sie.
    .full = Die Leertaste legt sie, mit 0 behältst du sie.
    .brief = Legen? 0 passt.
maumau-ask-drawn-pass = Nicht legbar. Passe.
    .full = Die Karte ist nicht legbar. Passe mit der Leertaste.
    .brief = Nun passen.
# On a narrow display the drawn card does not share its line with those.
maumau-ask-narrow-lay = { $card } legen?
    .tiny = Leg { $card }?
maumau-ask-narrow-pass = { $card }. Passe.

## T, B and K

maumau-penalty = Es drohen { $count } Strafkarten.
    .terse = { $count } Karten drohen.
maumau-held = { $who } hat { maumau-cards }.
    .terse = { $who } hat { $count }.
    .you = Du hast { maumau-cards }.
    .you-terse = Du hast { $count }.
maumau-stock =
    { $count ->
        [0] Der Stapel ist leer.
       *[other] Der Stapel hat { maumau-cards }.
    }
    .terse = Stapel { $count }.
maumau-by-pile = Karten in der Ablage
    .terse = Ablage
maumau-fitting = Legbar: { $items }.
maumau-nothing-fits = Nichts ist legbar.
maumau-square =
    { $fits ->
        [yes] { $card }, legbar.
       *[no] { $card }.
    }

## Making a move

maumau-menu = { $demand } Welcher Zug?
    .terse = Welcher Zug?
maumau-choice-draw =
    { $count ->
        [one] Eine Karte ziehen
       *[other] { $count } Karten ziehen
    }
    .tiny =
        { $count ->
            [one] Ziehen
           *[other] { $count } ziehen
        }
maumau-choice-pass = Passen
maumau-which-wish = Welche Farbe wünschst du? 1 bis 4
    .full = Welche Farbe wünschst du? 1 für Kreuz, 2 Pik, 3 Herz, 4 Karo.
    .terse = Wunsch? 1 bis 4
maumau-menu-wish = Welche Farbe wünschst du?
    .terse = Welcher Wunsch?
    .tiny = Wunsch?
maumau-choice-wish =
    { $count ->
        [0] { $suit }, davon hast du keine
        [one] { $suit }, davon hast du eine
       *[other] { $suit }, davon hast du { $count }
    }
    .terse = { $suit }, du hast { $count }
    .tiny = { $suit }: { $count }
# $demand: maumau-top or maumau-wished.
maumau-refuse-fit = Nicht legbar.
    .full = Diese Karte ist nicht legbar. { $demand }
    .terse = Nein.
maumau-refuse-jack = Kein Bube auf Bube.
    .terse = Nein.
maumau-refuse-seven = Auf die 7 nur eine 7.
    .full = Auf eine 7 darfst du nur eine 7 legen.
    .terse = Keine 7.
maumau-refuse-drawn = Schon gezogen.
    .full = Nach dem Ziehen darfst du nur die gezogene Karte legen.
    .terse = Nein.
maumau-refuse-pass = Erst ziehen, mit der Leertaste.
    .full = Passen darfst du erst nach dem Ziehen. Zieh mit der Leertaste.
    .terse = Leertaste zieht.
maumau-way-lay = Leertaste legt.
maumau-way-draw = Leertaste zieht.
    .terse = Zieh.
maumau-way-pass = Passe mit Leertaste.
    .terse = Passe.

maumau-key-draw = Leertaste: ziehen, dann legen
    .full = Die Leertaste zieht. Danach legst du mit ihr die gezogene Karte oder passt.
    .terse = Leertaste: ziehen
maumau-key-pass = 0: nach dem Ziehen passen
    .terse = 0: passen
maumau-key-board = Oberste Karte, Hände, Ablage
    .terse = Hände, Ablage
maumau-key-own = Eigene Karten, legbare zuerst
    .terse = Eigene Karten

## The set-up menu

maumau-option-rounds = Runden: { $value }
maumau-option-rounds-question = Wie viele Runden? { $least } bis { $most }.
    .terse = Runden, { $least } bis { $most }?
maumau-switch =
    { $value ->
        [yes] ja
       *[no] nein
    }
maumau-option-sevens = Nach einer 7 zwei ziehen: { maumau-switch }
    .terse = 7 zieht: { maumau-switch }
maumau-option-eights = Nach einer 8 aussetzen: { maumau-switch }
    .terse = Aussetzen: { maumau-switch }
maumau-option-jacks = Bube wünscht eine Farbe: { maumau-switch }
    .terse = Wünschen: { maumau-switch }

## The hint: a move, and then its reason

maumau-hint-lay = Leg { $card }.
maumau-hint-wish = Wünsch dir { $suit }.
maumau-hint-draw = Zieh.
maumau-hint-pass = Passe.
maumau-hint-stuck = Nichts ist legbar.
maumau-hint-only = Nichts anderes ist legbar.
    .terse = Nur sie ist legbar.
maumau-hint-tried = Das hat die beste Aussicht.
    .full = Beim Durchspielen vieler möglicher Verteilungen ging das am besten aus.
    .terse = Beste Aussicht.

## Why the move just named beats another, in the hint and the review. $who is the next player.

maumau-why-out = Damit bist du fertig.
    .terse = Das gewinnt.
maumau-why-counter = Die 7 erspart dir { $count } Karten.
    .terse = Spart { $count } Karten.
maumau-why-sheds = Damit bist du eine Karte los.
    .terse = Eine Karte weniger.
maumau-why-threat = { $who } { maumau-has } nur noch eine Karte.
    .terse = { $who } { maumau-has } nur eine.
maumau-has =
    { $past ->
        [yes] hatte
       *[no] hat
    }
maumau-why-keep-jack = So bleibt dir der Bube für später.
    .full = So bleibt dir der Bube. Er ist auch später fast immer legbar.
    .terse = Spart den Buben.
maumau-why-eight = Nach der 8 setzt { $who } aus.
    .terse = { $who } setzt aus.
maumau-why-again = Nach der 8 legst du gleich wieder.
    .terse = Du legst zweimal.
maumau-why-idle-eight = Nach der 8 müsstest du selbst ziehen.
    .terse = Nach 8 ziehst du.
maumau-why-seven = { $who } braucht dann eine 7 oder zieht.
    .terse = Zwingt zum Ziehen.
maumau-why-keep-seven = So behältst du die 7 zur Abwehr.
    .terse = Spart die 7 auf.
maumau-why-points = Du wirst { $points } Strafpunkte los statt { $other }.
    .terse = Spart Strafpunkte.
maumau-why-lacked = { $who } musste bei { $suit } ziehen.
    .terse = { $who } fehlte { $suit }.
maumau-why-follow =
    { $count ->
        [one] Darauf passt noch eine deiner Karten.
       *[other] Darauf passen noch { $count } deiner Karten.
    }
    .terse = Anschluss: { $count }.
maumau-why-scarce =
    { $count ->
        [0] Darauf passt keine verdeckte Karte.
        [one] Darauf passt nur eine verdeckte Karte.
       *[other] Darauf passen nur { $count } verdeckte Karten.
    }
    .terse = Verdeckt legbar: { $count }
# After one of those two. $what is the other move's card, or the suit that it wishes.
maumau-why-instead =
    { $count ->
        [0] Auf { $what } passt keine.
        [one] Auf { $what } passt eine.
       *[other] Auf { $what } passen { $count }.
    }
    .terse = Auf { $what }: { $count }.
