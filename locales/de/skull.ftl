### Skull & Roses. Players and their stacks count from 1; that number is $place.
###
### $face names a card: "rose" or "skull", and with a bridge deck "red" or "black".
### An event's last line shares 39 cells with the prompt that follows it.

## Cards

skull-card =
    { $face ->
        [rose] Rose
        [skull] Totenkopf
        [red] Rot
       *[black] Schwarz
    }
# As the object of a sentence.
skull-a-card =
    { $face ->
        [rose] eine Rose
        [skull] den Totenkopf
        [red] eine rote Karte
       *[black] die schwarze Karte
    }
skull-no-card =
    { $face ->
        [rose] Keine Rose
        [skull] Kein Totenkopf
        [red] Kein Rot
       *[black] Kein Schwarz
    }
skull-counted =
    { $count ->
        [one]
            { $face ->
                [rose] eine Rose
                [skull] ein Totenkopf
                [red] einmal Rot
               *[black] einmal Schwarz
            }
       *[other]
            { $face ->
                [rose] { $count } Rosen
                [skull] { $count } Totenköpfe
                [red] { $count } mal Rot
               *[black] { $count } mal Schwarz
            }
    }
skull-nothing = nichts
skull-cards =
    { $count ->
        [0] keine Karte
        [one] eine Karte
       *[other] { $count } Karten
    }
# The numbers from $least to $most, which may be one and the same.
skull-range =
    { $single ->
        [yes] { $most }
       *[no] { $least } bis { $most }
    }
# The cards from which one is drawn blind.
skull-places =
    { $count ->
        [one] 1
       *[other] 1 bis { $count }
    }

## Events

skull-round = Runde { $number }, { $who } beginnt.
    .brief = Runde { $number }.
    .you = Runde { $number }, du beginnst.
    .you-brief = Runde { $number }.
skull-laid = { $who } legt eine Karte.
    .brief = { $who } legt.
skull-laid-own = Du legst { skull-a-card }.
    .brief = Du legst { skull-card }.
# Follows skull-laid at a shared keyboard, for the player who laid the card.
skull-laid-secret = Gelegt: { skull-card }.
# $table: all cards on the table.
skull-bid = { $who } bietet { $bid } von { $table }.
    .full = { $who } bietet { $bid } von { $table } Karten.
    .you = Du bietest { $bid } von { $table }.
    .you-full = Du bietest { $bid } von { $table } Karten.
skull-passed = { $who } passt.
    .full = { $who } passt und schiebt den Stapel in die Mitte.
    .you = Du passt.
    .you-full = Du passt und schiebst deinen Stapel in die Mitte.
skull-challenged = { $who } muss { skull-cards } aufdecken.
    .you = Du musst { skull-cards } aufdecken.
# $who owns the stack. This is card $count of the $bid, and $left are still to be turned.
skull-turned = Bei { $who }: { skull-card }, { $count } von { $bid }.
    .full = Bei { $who } liegt: { skull-card }. Das ist Karte { $count } von { $bid }.
    .brief = { skull-card }, noch { $left }.
    .you = Bei dir: { skull-card }, { $count } von { $bid }.
    .you-full = Bei dir liegt: { skull-card }. Das ist Karte { $count } von { $bid }.
    .you-brief = { skull-card }, noch { $left }.
skull-turned-bare = { skull-card }.
skull-turned-skull = Bei { $who }: { skull-card }!
    .full = Bei { $who } liegt: { skull-card }!
    .you = Bei dir: { skull-card }!
    .you-full = Bei dir liegt: { skull-card }!
skull-which-win =
    { $wins ->
        [one] ersten
       *[other] zweiten
    }
skull-succeeded = { $who } holt den { skull-which-win } Sieg.
    .full = Geschafft! { $who } holt den { skull-which-win } Sieg.
    .you = Du holst den { skull-which-win } Sieg.
    .you-full = Geschafft! Du holst den { skull-which-win } Sieg.
# $owner laid the skull.
skull-failed =
    { $who } scheitert an { $owner-you ->
        [yes] dir
       *[no] { $owner }
    }.
    .brief = { $who } scheitert.
    .you = Du scheiterst an { $owner }.
    .you-brief = Du scheiterst.
skull-failed-own = { $who } scheitert am eigenen Stapel.
    .brief = { $who } scheitert.
    .you = Du scheiterst am eigenen Stapel.
    .you-brief = Du scheiterst.
# $who draws blind from the cards of $loser.
skull-drew =
    { $who } zieht eine Karte von { $loser-you ->
        [yes] dir
       *[no] { $loser }
    }.
    .you = Du ziehst eine Karte von { $loser }.
skull-drew-own = { $who } zieht blind eine eigene Karte.
    .you = Du ziehst blind eine eigene Karte.
skull-gave-up = { $who } gibt eine Karte ab.
    .you = Du gibst eine Karte ab.
skull-lost = { $who } hat nur noch { skull-cards }.
    .you = Du hast nur noch { skull-cards }.
skull-lost-card = { $who } verliert { skull-a-card }.
    .you = Du verlierst { skull-a-card }.
skull-out = { $who } ist ohne Karten und raus.
    .full = { $who } hat keine Karte mehr und ist ausgeschieden.
    .you = Du bist ohne Karten und raus.
    .you-full = Du hast keine Karte mehr und bist ausgeschieden.
skull-crowned-challenges = Zwei Siege: { $who } ist Bikerchef.
    .you = Zwei Siege: Du bist Bikerchef.
skull-crowned-survivor = Nur { $who } bleibt und ist Bikerchef.
    .full = Nur { $who } hat noch Karten und ist damit Bikerchef.
    .you = Nur du bleibst und bist Bikerchef.
    .you-full = Nur du hast noch Karten und bist damit Bikerchef.

## Prompts, which end the focus line of the player to move.
## $bid stands; $bids can be made; $left cards are still to be turned; one of $count
## cards is to be drawn.

skull-prompt-lay = Was legst du?
    .full = { $who }, welche Karte legst du?
    .you = Was legst du?
    .you-full = Welche Karte legst du?
skull-prompt-add = Legen oder bieten?
    .full = { $who }, legst du noch eine Karte oder bietest du?
    .you = Legen oder bieten?
    .you-full = Legst du noch eine Karte oder bietest du?
skull-prompt-open = Biete { $bids }.
    .full = { $who }, deine Hand ist leer. Biete { $bids }.
    .you = Biete { $bids }.
    .you-full = Deine Hand ist leer. Biete { $bids }.
# Mostly follows a bid, which leaves room for the brief wording alone.
skull-prompt-bid = Mehr als { $bid }? 0 passt.
    .full = { $who }, bietest du mehr als { $bid }? Mit 0 passt du.
    .brief = Mehr? 0 passt.
    .you = Mehr als { $bid }? 0 passt.
    .you-full = Bietest du mehr als { $bid }? Mit 0 passt du.
    .you-brief = Mehr? 0 passt.
skull-prompt-bid-bare = Mehr?
# Follows a pass, so it must name the bid itself.
skull-prompt-bid-stands = Gebot { $bid } von { $table }. Erhöhen?
    .full = { $who }, bietest du mehr als { $bid } von { $table }? Mit 0 passt du.
    .brief = Gebot { $bid } von { $table }. Mehr?
    .you = Gebot { $bid } von { $table }. Erhöhen?
    .you-full = Bietest du mehr als { $bid } von { $table }? Mit 0 passt du.
    .you-brief = Gebot { $bid } von { $table }. Mehr?
# $stacks: each name with the digit of its stack, from the messages below.
skull-prompt-flip = { $stacks }?
    .full = Welcher Stapel: { $stacks }?
skull-pair = { $who } { $place }
    .full = { $place } für { $who }
skull-pair-tight = { $name }{ $place }
# Five stacks leave no cell for the question mark.
skull-prompt-flip-tight = { $stacks }?
    .brief = { $stacks }
# For names that cannot be cut short enough.
skull-prompt-flip-digits = Stapel { $keys }?
skull-prompt-take = Zieh Karte { skull-places }.
    .full = { $who }, zieh blind eine der gemischten Karten. Drück { skull-places }.
    .you = Zieh Karte { skull-places }.
    .you-full = Zieh blind eine der gemischten Karten. Drück { skull-places }.
skull-prompt-discard = Gib eine Karte ab.
    .full = { $who }, welche Karte gibst du ab?
    .you = Gib eine Karte ab.
    .you-full = Welche Karte gibst du ab?

## T, with the same values as the prompts

skull-task-lay = { $who } legt die erste Karte.
    .you = Dein Zug. Leg deine erste Karte.
skull-task-add = { $who } legt noch eine oder bietet.
    .full = { $who } legt noch eine Karte oder bietet.
    .you = Dein Zug. Leg noch eine oder biete.
    .you-full = Du bist dran. Leg noch eine Karte oder biete.
skull-task-open = { $who } muss bieten: Hand leer.
    .full = { $who } hat keine Karte mehr auf der Hand und muss bieten.
    .you = Deine Hand ist leer. Du musst bieten.
skull-task-bid = { $who } erhöht oder passt.
    .you = Dein Zug. Erhöhe oder passe mit 0.
skull-left =
    { $left ->
        [one] eine Karte
       *[other] { $left } Karten
    }
skull-task-flip = { $who } deckt noch { skull-left } auf.
    .you = Dein Zug. Deck noch { skull-left } auf.
skull-task-take = { $who } zieht blind Karte { skull-places }.
    .you = Dein Zug. Zieh blind Karte { skull-places }.
skull-task-discard = { $who } wählt eine Karte zum Abgeben.
    .you = Dein Zug. Gib eine Karte ab.
skull-standing = Gebot von { $who }: { $bid } von { $table }.
    .full = Das höchste Gebot kommt von { $who }: { $bid } von { $table } Karten.
    .you = Dein Gebot: { $bid } von { $table }.
    .you-full = Das höchste Gebot kommt von dir: { $bid } von { $table } Karten.
skull-how-cards = R für { $rose }, X für { $skull }.
skull-how-menu = Eingabe öffnet die Auswahl.
skull-how-bid = Bieten: { $bids }, dann Eingabe.

## Menus

skull-menu-lay = Welche Karte legst du?
skull-menu-add = Legen oder bieten?
skull-menu-open = Wie viele Karten bietest du?
skull-menu-bid = Gebot { $bid } von { $table }. Passen oder mehr?
skull-menu-flip = Noch { skull-left }. Welcher Stapel?
skull-menu-take = Welche Karte ziehst du blind?
skull-menu-discard = Welche Karte gibst du ab?
skull-choice-lay = { skull-card } legen
skull-choice-discard = { skull-card } abgeben
skull-choice-bid = { $bid } von { $table } bieten
skull-choice-pass = Passen
skull-choice-flip = { $who }, Stapel { $place }: { skull-cards }
skull-choice-take = Karte { $place } ziehen

## Shortcuts. $keys: the digits of the stacks that can be turned.

skull-typing = Gebot { $bid }
skull-refused-lay-first = Leg zuerst eine Karte. Drück Eingabe.
    .full = Geboten wird erst, wenn alle eine Karte gelegt haben. Eingabe öffnet die Auswahl.
skull-refused-discard-first = Gib eine Karte ab. Drück Eingabe.
    .full = Du wählst selbst, welche Karte du abgibst. Eingabe öffnet die Auswahl.
# $missing: the card that was asked for. $key plays the other one, which is $face.
skull-refused-card = { $missing } mehr. { $key } für { skull-card }.
    .full =
        { $missing } mehr { $phase ->
            [discard] in deinem Besitz. { $key } gibt { skull-a-card } ab.
           *[other] auf deiner Hand. { $key } legt { skull-a-card }.
        }
skull-refused-hand-empty = Deine Hand ist leer. Biete { $bids }.
skull-refused-card-bid = Zu spät zum Legen. Erhöhe, 0 passt.
    .full = Nach dem ersten Gebot wird nicht mehr gelegt. Erhöhe, oder passe mit 0.
skull-refused-card-flip = Jetzt aufdecken: Stapel { $keys }.
    .full = Jetzt wird aufgedeckt. Wähle Stapel { $keys }.
    .brief = Aufdecken: { $keys }.
skull-refused-card-take = Du ziehst blind. Wähle { skull-places }.
skull-refused-pass = Noch kein Gebot. Biete { $bids }.
    .full = Passen kannst du erst nach dem ersten Gebot. Bieten kannst du { $bids }.
skull-refused-number = Keine Zahl. Biete { $bids }.
    .full = Ein Gebot ist eine Zahl, dann Eingabe. Biete { $bids }.
skull-refused-low = Zu wenig. Biete { $bids }, 0 passt.
    .full = Das Gebot steht schon bei { $bid }. Biete { $bids }, oder passe mit 0.
skull-refused-high = Nur { $table } Karten da. Biete { $bids }.
    .full = Auf dem Tisch liegen nur { $table } Karten. Biete { $bids }.
skull-refused-turned = Stapel { $place } ist offen. Wähle { $keys }.
    .full = Stapel { $place } ist schon ganz aufgedeckt. Wähle { $keys }.
    .brief = Offen. Wähle { $keys }.
skull-refused-stack = Kein Stapel { $place }. Wähle { $keys }.
    .full = Es gibt keinen Stapel { $place }. Wähle { $keys }.
    .brief = Nur Stapel { $keys }.
skull-refused-take = Keine Karte { $place }. Wähle { skull-places }.
    .full = Es gibt keine Karte { $place }. Wähle { skull-places }.

## S

skull-score-round = Runde { $number }. Zwei Siege entscheiden.
skull-wins =
    { $wins ->
        [0] kein Sieg
        [one] ein Sieg
       *[other] { $wins } Siege
    }
skull-score = { $who }: { skull-wins }, { skull-cards }.
    .you = Du: { skull-wins }, { skull-cards }.
skull-score-out = { $who }: ausgeschieden.
    .you = Du: ausgeschieden.

## B. $call is one of the two stances; $count cards lie face down and $turned face up.

skull-by-stacks = Stapel, zusammen { skull-cards }
skull-by-calls =
    { $current ->
        [yes] Gebote dieser Runde
       *[no] Gebote der letzten Runde
    }
skull-by-shown = Im ganzen Spiel aufgedeckt
skull-stance-passed = gepasst
skull-stance-bid =
    { $bid ->
        [0] kein Gebot
       *[other] Gebot { $bid }
    }
skull-stack = { $place }, { $who }: { skull-cards }, { $call }.
    .full = Stapel { $place }, { $who }: { skull-cards }, { $call }.
    .you = { $place }, du: { skull-cards }, { $call }.
    .you-full = Stapel { $place }, du: { skull-cards }, { $call }.
skull-open-count =
    { $turned ->
        [one] eine offen
       *[other] { $turned } offen
    }
skull-covered-count =
    { $count ->
        [0] keine verdeckt
        [one] eine verdeckt
       *[other] { $count } verdeckt
    }
skull-stack-turned = { $place }, { $who }: { skull-covered-count }, { $call }.
    .full = Stapel { $place }, { $who }: { skull-open-count }, { skull-covered-count }, { $call }.
    .you = { $place }, du: { skull-covered-count }, { $call }.
    .you-full = Stapel { $place }, du: { skull-open-count }, { skull-covered-count }, { $call }.
skull-no-calls = Noch hat niemand geboten.
skull-shown = Aufgedeckt bei { $who }: { skull-card }.
    .you = Aufgedeckt bei dir: { skull-card }.
skull-record = { $who }: { $cards }.
    .you = Du: { $cards }.

## P. A legend line starts with its symbol and a space.

skull-caption = { $who }, { $call }
    .you = du, { $call }
skull-legend-covered = { $symbol } ist eine verdeckte Karte.
    .full = Das erste Zeichen ist eine verdeckte Karte.
skull-legend-turned = { $symbol } ist eine aufgedeckte Karte.
    .full = Das zweite Zeichen ist eine aufgedeckte Karte.
skull-legend-hand = { $symbol } ist eine Karte auf der Hand.
    .full = Das dritte Zeichen ist eine Karte auf der Hand.

## K

skull-own-listener = Du hörst zu und hast keine Karten.
    .terse = Du hörst nur zu.
skull-own-stack = Von oben: { $cards }.
    .full = Dein Stapel von oben nach unten: { $cards }.
skull-own-no-stack = Dein Stapel ist leer.
skull-own-hand = Hand: { $cards }.
    .full = Auf deiner Hand: { $cards }.
skull-own-lost = Verloren: { $cards }.

## The key table and the set-up menu

skull-key-rose = R: Rose oder rote Karte
skull-key-skull = X: Totenkopf oder schwarze Karte
skull-key-number = Zahl: Gebot, Stapel oder Karte
    .full = Eine Zahl und Eingabe bietet. Beim Aufdecken wählt die Ziffer den Stapel, beim Ziehen die Karte.
skull-key-pass = 0: passen
skull-key-board = Stapel, Gebote, Aufgedecktes
skull-key-own = Eigener Stapel und Hand
skull-option-bridge =
    Bridgeblatt: { $value ->
        [yes] ja, Rot und Schwarz
       *[no] nein
    }
skull-option-loss =
    Eigener Totenkopf: { $value ->
        [yes] Karte wählen
       *[no] blind ziehen
    }

## The hint: first the move, then its reasons. $percent is an estimate in tens.

skull-hint-lay = Leg { skull-a-card }.
skull-hint-bid = Biete { $bid }.
skull-hint-pass = Passe.
skull-hint-flip = Deck bei { $who } auf, Stapel { $place }.
skull-hint-take = Zieh irgendeine Karte.
skull-hint-discard = Gib { skull-a-card } ab.
skull-hint-no-choice = Du hast keine andere Wahl.
skull-hint-free = Damit kannst du selbst bieten.
skull-hint-build = Damit kannst du gefahrlos mehr bieten.
skull-hint-wait = So musst du noch nicht bieten.
skull-hint-trap = Eine Falle für den, der hoch bietet.
skull-hint-close = { $who } fehlt nur noch ein Sieg.
skull-hint-bluff = Ein Bluff: Dein Stapel wirkt harmlos.
skull-hint-forced = Deine Hand ist leer, du musst bluffen.
skull-hint-bluff-risk = Erhöht niemand, scheiterst du.
skull-hint-covered = Dein eigener Stapel reicht sicher.
skull-hint-highest = Dann kann dich niemand überbieten.
# $owners: whose stacks to turn.
skull-hint-trust = Versuch es bei { $owners }.
    .brief = Nimm { $owners }.
skull-hint-chance = Geschätzte Chance: { $percent } Prozent.
skull-hint-trap-set = Deine Falle liegt. Lass andere suchen.
skull-hint-risk = Lass { $who } das Risiko tragen.
skull-hint-chance-of = Gebot { $bid } gelingt zu etwa { $percent } Prozent.
skull-hint-last-stack = Nur dort ist noch etwas verdeckt.
skull-hint-has-bid = { $who } hat selbst geboten.
skull-hint-clean = Bei { $who } zeigte sich nie eine Falle.
skull-hint-safest = Dort ist eine Falle am seltensten.
skull-hint-shuffled = Sie sind gemischt, alle gleich gut.
skull-hint-give-rose = So kannst du weiter Fallen stellen.
skull-hint-give-skull = Sonst gelingt dir kein Gebot mehr.
