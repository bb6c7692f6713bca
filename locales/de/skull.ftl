### Skull & Roses. Players and their stacks count from 1; that number is $place.
###
### $face names a card: "rose" or "skull", and with a bridge deck "red" or "black".
### A challenge that is won brings a "Punkt"; a "Sieg" is a whole game.
### A terse wording fits 19 cells with the computers' names, and mostly with any of four letters.

## Cards

skull-card =
    { $face ->
        [rose] Rose
        [skull] Totenkopf
        [red] Rot
       *[black] Schwarz
    }
    .terse = { skull-card-terse }
skull-card-terse =
    { $face ->
        [rose] Rose
        [skull] Kopf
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
                [red] { $count } Mal Rot
               *[black] { $count } Mal Schwarz
            }
    }
    .terse = { skull-counted-terse }
skull-counted-terse =
    { $count ->
        [one] { skull-card-terse }
       *[other]
            { $face ->
                [rose] { $count } Rosen
                [skull] { $count } Köpfe
               *[other] { $count } Mal { skull-card-terse }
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

## Events, one by one

skull-round = Runde { $number }, { $who } beginnt.
    .terse = { $who } beginnt.
    .you = Runde { $number }, du beginnst.
    .you-terse = Runde { $number }.
skull-laid = { $who } legt eine Karte.
    .brief = { $who } legt.
skull-laid-own = Du legst { skull-a-card }.
    .brief = { skull-card } gelegt.
    .tiny = { skull-card-terse } gelegt.
# Follows skull-laid at a shared keyboard, for the player who laid the card.
skull-laid-secret = Gelegt: { skull-card }.
# $table: all cards on the table.
skull-bid = { $who } bietet { $bid } von { $table }.
    .full = { $who } bietet { $bid } von { $table } Karten.
    .terse = { $who } { $bid } von { $table }.
    .tiny = { $who } bot { $bid }.
    .you = Du bietest { $bid } von { $table }.
    .you-full = Du bietest { $bid } von { $table } Karten.
    .you-terse = Du: { $bid } von { $table }.
    .you-tiny = Gebot { $bid }.
skull-passed = { $who } passt.
    .full = { $who } passt und schiebt den Stapel in die Mitte.
    .you = Du passt.
    .you-full = Du passt und schiebst deinen Stapel in die Mitte.
skull-challenged = { $who } muss { skull-cards } aufdecken.
    .you = Du musst { skull-cards } aufdecken.
    .terse = { $who } deckt { $count } auf.
    .you-terse = Du deckst { $count } auf.
# $who owns the stack. This is card $count of the $bid.
skull-turned = Bei { $who }: { skull-card }, { $count } von { $bid }.
    .full = Karte { $count } von { $bid }: { skull-card } bei { $who }.
    .terse = Bei { $who }: { skull-card }.
    .you = Bei dir: { skull-card }, { $count } von { $bid }.
    .you-full = Karte { $count } von { $bid }: { skull-card } bei dir.
    .you-terse = Bei dir: { skull-card }.
skull-turned-skull = Bei { $who }: { skull-card }!
    .terse = { $who }: { skull-card }!
    .you = Bei dir: { skull-card }!
skull-which-win =
    { $wins ->
        [one] ersten
       *[other] zweiten
    }
skull-succeeded = { $who } holt den { skull-which-win } Punkt.
    .terse = { $who }: { skull-wins }.
    .you = Du holst den { skull-which-win } Punkt.
    .you-terse = Du: { skull-wins }.
# $owner laid the skull.
skull-failed = { $who } scheitert an { skull-owner }.
    .terse =
        { $owner-you ->
            [yes] Du stoppst { $who }.
           *[no] { $owner } stoppt { $who }.
        }
    .you = Du scheiterst an { $owner }.
    .you-terse = { $owner } stoppt dich.
skull-owner =
    { $owner-you ->
        [yes] dir
       *[no] { $owner }
    }
skull-failed-own = { $who } scheitert am eigenen { skull-card }.
    .terse = { $who } hat geblufft.
    .tiny = { $who } bluffte.
    .you = Du scheiterst am eigenen { skull-card }.
    .you-terse = Dein Bluff platzt.
    .you-tiny = Bluff platzt.
# $who draws blind from the cards of $loser.
skull-drew =
    { $who } zieht eine Karte von { $loser-you ->
        [yes] dir
       *[no] { $loser }
    }.
    .you = Du ziehst eine Karte von { $loser }.
    .terse = { $who } zieht.
    .you-terse = Du ziehst.
skull-drew-own = { $who } zieht blind eine eigene Karte.
    .you = Du ziehst blind eine eigene Karte.
    .terse = { $who } zieht.
    .you-terse = Du ziehst.
skull-gave-up = { $who } gibt eine Karte ab.
    .you = Du gibst eine Karte ab.
    .terse = { $who } gibt ab.
    .you-terse = Du gibst ab.
skull-lost = { $who } hat nur noch { skull-cards }.
    .brief = { $who } hat noch { skull-cards }.
    .terse = { $who }: { skull-cards }.
    .tiny = { $who }: noch { $count }.
    .you = Du hast nur noch { skull-cards }.
    .you-terse = Du: { skull-cards }.
    .you-tiny = Du: noch { $count }.
skull-lost-card = { $who } verliert { skull-a-card }.
    .terse = { skull-card } verloren.
    .you = Du verlierst { skull-a-card }.
    .you-terse = { skull-card } verloren.
skull-out = { $who } scheidet ohne Karten aus.
    .full = { $who } hat keine Karte mehr und scheidet aus.
    .brief = { $who } scheidet aus.
    .tiny = { $who } ist raus.
    .you = Du scheidest ohne Karten aus.
    .you-full = Du hast keine Karte mehr und scheidest aus.
    .you-brief = Du scheidest aus.
    .you-tiny = Du bist raus.
skull-crowned-challenges = Der Titel Bikerchef geht an { $who }.
    .full = Mit zwei Punkten geht der Titel Bikerchef an { $who }.
    .terse = { $who } hat 2 Punkte.
    .you = Der Titel Bikerchef geht an dich.
    .you-full = Mit zwei Punkten geht der Titel Bikerchef an dich.
    .you-terse = Du hast 2 Punkte.
skull-crowned-survivor = { $who } bleibt übrig und holt den Titel.
    .full = Nur { $who } hat noch Karten und holt damit den Titel Bikerchef.
    .terse = { $who } bleibt übrig.
    .you = Du bleibst übrig und holst den Titel.
    .you-full = Nur du hast noch Karten und holst damit den Titel Bikerchef.
    .you-terse = Du bleibst übrig.
# $who has resigned, and a computer played the seat to the end.
skull-crowned-stand-in = Den Titel holt der Ersatz für { $who }.
    .full = Der Computer hat { $who } vertreten und holt den Titel Bikerchef.
    .terse = Der Ersatz siegt.
    .you = Den Titel holt dein Ersatz.
    .you-full = Der Computer hat dich vertreten und holt den Titel Bikerchef.
    .you-terse = Dein Ersatz siegt.

## The news, in which events are merged. Several of these sentences may share a line.
## $names: $count players, such as "Ben, Eva und Max". $listed: the same with commas only.

skull-news-round = Runde { $number }.
skull-news-lay =
    { $count ->
        [one] legt
       *[other] legen
    }
skull-news-laid = { $names } { skull-news-lay }.
    .full = { $names } { skull-news-lay } die erste Karte.
    .brief =
        { $count ->
            [one] { $names } legt.
            [2] { $names } legen.
            [3] Drei haben gelegt.
            [4] Vier haben gelegt.
           *[other] Fünf haben gelegt.
        }
skull-news-all-laid = Alle haben gelegt.
    .terse = Alle gelegt.
skull-news-added = { $names } { skull-news-lay } nach.
    .brief = { $listed } { skull-news-lay } nach.
    .terse = { $listed } { skull-news-lay }.
skull-news-all-added = Alle anderen legen nach.
    .terse = Alle legen nach.
    .tiny = Alle legen.
# $raises: the later bids, each as skull-news-raise.
skull-news-bids = { $who } bietet { $bid }, { $raises } von { $table }.
    .full = { $who } bietet { $bid }, { $raises } von { $table } Karten.
# The same when a higher bid follows, which will name the cards on the table.
skull-news-early-bids = { skull-news-bids }
    .full = { skull-news-bids.full }
    .terse = { $who } bot { $bid }, { $raises }.
skull-news-raise = { $who } { $bid }
skull-news-passed = { $names } passen.
    .brief = { $listed } passen.
skull-news-rest-passed = Alle anderen passen.
    .terse = Alle passen.
skull-news-turns = { $who } deckt { $bid } auf.
    .full = { $who } muss { skull-bid-cards } aufdecken.
    .you = Du deckst { $bid } auf.
    .you-full = Du musst { skull-bid-cards } aufdecken.
    .you-tiny = Deck { $bid } auf.
skull-bid-cards =
    { $bid ->
        [one] eine Karte
       *[other] { $bid } Karten
    }
skull-news-left = Noch { $left }.
    .full = Noch { skull-left }.
# $count roses from the stack of $who.
skull-news-stack = { skull-counted-terse } bei { $who }.
    .terse = { $who }: { skull-counted-terse }.
    .you = { skull-counted-terse } bei dir.
    .you-terse = Du: { skull-counted-terse }.
# Roses from several stacks.
skull-news-roses =
    { $face ->
        [rose] Rosen
       *[red] Rot
    }: { $items }.
skull-news-times =
    { $count ->
        [one] { "" }
       *[other] { " " }{ $count } Mal
    }
skull-news-rose-item = { $who }{ skull-news-times }
    .full = bei { $who }{ skull-news-times }
    .you = du{ skull-news-times }
    .you-full = bei dir{ skull-news-times }
# The roses that came before the skull, from one stack or from several.
skull-news-earlier-stack = Zuvor { skull-came } bei { $who } { skull-counted }.
    .terse = { skull-news-stack.terse }
    .you = Zuvor { skull-came } bei dir { skull-counted }.
    .you-terse = { skull-news-stack.you-terse }
skull-came =
    { $count ->
        [one] kam
       *[other] kamen
    }
skull-news-earlier-roses = Zuvor { skull-news-roses }
    .terse = { skull-news-roses }
skull-news-succeeded = { $who } schafft { $bid } und punktet.
    .full = { $who } schafft { skull-bid-cards } und holt den { skull-which-win } Punkt.
    .terse = { $who } punktet.
    .you = Du schaffst { $bid } und punktest.
    .you-full = Du schaffst { skull-bid-cards } und holst den { skull-which-win } Punkt.
    .you-terse = Du punktest.
skull-news-failed = { skull-card }! { $who } scheitert mit { $bid } an { skull-owner }.
    .brief = { $who } scheitert mit { $bid } an { skull-owner }.
    .terse = { skull-failed.terse }
    .you = { skull-card }! { skull-failed.you }
    .you-brief = { skull-failed.you }
    .you-terse = { skull-failed.you-terse }
# Only for a player who is alone at the keyboard. $count cards are left.
skull-news-lost = { skull-card } verloren, noch { skull-cards }.
    .full = Du verlierst { skull-a-card } und hast nur noch { skull-cards }.
    .brief = { skull-card } weg, noch { skull-cards }.
    .terse = { skull-card-terse } weg, noch { $count }.
    .tiny = { skull-card-terse } weg.

## The points so far, at a round's end and under S

skull-points-none = Noch keine Punkte.
    .brief = Keine Punkte.
skull-points-item = { $who } { $wins }
    .you = du { $wins }
skull-points-name = { $who }
    .you = du
skull-points-all = Stand: { $items }.
skull-points-some = Stand: { $items }, sonst 0.
skull-points-leader = { $who } führt.
    .you = Du führst.
skull-points-leaders = Vorn { $names }.
skull-points-last = Hinten { $names }.
skull-points-even = Alle je ein Punkt.

## Prompts, which end the focus line of the player to move, or stand alone.
## The $bid of $holder stands; $bids can be made; $left cards are still to be turned; one of
## the $count cards of $holder is to be drawn, who may be the player to move ($own).

skull-prompt-lay = Was legst du?
    .full = { $who }, welche Karte legst du?
    .brief = Dein Zug.
    .terse = Du
    .you = Was legst du?
    .you-full = Welche Karte legst du?
    .you-brief = Dein Zug.
    .you-terse = Du
skull-prompt-add = Legen oder bieten?
    .full = { $who }, legst du noch eine Karte oder bietest du?
    .brief = Dein Zug.
    .terse = Du
    .you = Legen oder bieten?
    .you-full = Legst du noch eine Karte oder bietest du?
    .you-brief = Dein Zug.
    .you-terse = Du
skull-prompt-open = Biete { $bids }.
    .full = { $who }, deine Hand ist leer. Biete { $bids }.
    .tiny = Biete.
    .you = Biete { $bids }.
    .you-tiny = Biete.
    .you-full = Deine Hand ist leer. Biete { $bids }.
# Mostly follows someone else's pass, so every wording says whose bid stands.
skull-prompt-bid = Gebot von { $holder }: { $bid } von { $table }. Mehr?
    .full = { $holder } hat { $bid } von { $table } geboten. { $who }, bietest du mehr? Mit 0 passt du.
    .terse = { $holder } { $bid } von { $table }. Du?
    .you = Gebot von { $holder }: { $bid } von { $table }. Mehr?
    .you-full = { $holder } hat { $bid } von { $table } geboten. Bietest du mehr? Mit 0 passt du.
    .you-terse = { skull-prompt-bid.terse }
# Follows the bid itself. On one line with it, skull-prompt-more takes its place.
skull-prompt-raise = Mehr als die { $bid } von { $holder }? 0 passt.
    .full = { $who }, bietest du mehr als { $holder }? Mit 0 passt du.
    .you = Mehr als die { $bid } von { $holder }? 0 passt.
    .you-full = Bietest du mehr als { $holder }? Mit 0 passt du.
# For a line on which no wording with the name fits.
skull-prompt-outbid = Mehr als { $bid } bieten?
    .full = Bietest du mehr als { $bid }? Mit 0 passt du.
    .brief = Mehr als { $bid }?
skull-prompt-more-or-pass = Mehr? 0 passt.
skull-prompt-more = Mehr?
# $stacks: each name with the digit of its stack. $listed: the same with commas only.
skull-prompt-flip = Noch { skull-left }. { $stacks }?
    .full = Noch { skull-left }. Welcher Stapel: { $stacks }?
    .brief = Noch { $left }. { $listed }?
    .terse = Noch { $left }. Wo?
skull-pair = { $who } { $place }
    .full = { $place } für { $who }
skull-prompt-flip-digits = Noch { $left }. Stapel { $keys }?
skull-prompt-flip-bare = Noch { $left }.
# It says why, since a braille reader may feel this line alone.
skull-draw-because =
    { $own ->
        [yes] Gescheitert. Zieh Karte
       *[no] { $holder } scheitert. Zieh Karte
    }
skull-prompt-take = { skull-draw-because } { skull-places }.
    .full = { $who }, zieh blind eine der gemischten Karten. Drücke { skull-places }.
    .terse = Zieh { skull-places }.
    .you = { skull-draw-because } { skull-places }.
    .you-full = Zieh blind eine der gemischten Karten. Drücke { skull-places }.
    .tiny = Zieh blind.
    .you-terse = Zieh { skull-places }.
    .you-tiny = Zieh blind.
skull-prompt-discard = Gib eine Karte ab.
    .full = { $who }, welche Karte gibst du ab?
    .tiny = Gib eine ab.
    .you = Gib eine Karte ab.
    .you-tiny = Gib eine ab.
    .you-full = Welche Karte gibst du ab?

## T, with the same values as the prompts

skull-task-lay = { $who } legt die erste Karte.
    .you = Dein Zug. Leg deine erste Karte.
    .terse = { $who } legt jetzt.
    .you-terse = Leg eine Karte.
skull-task-add = { $who } legt noch eine oder bietet.
    .full = { $who } legt noch eine Karte oder bietet.
    .you = Dein Zug. Leg noch eine oder biete.
    .you-full = Du bist dran. Leg noch eine Karte oder biete.
    .terse = { $who } ist dran.
    .you-terse = Leg oder biete.
skull-task-open = { $who } hat alles gelegt, muss bieten.
    .full = { $who } hat keine Karte mehr auf der Hand und muss bieten.
    .you = Deine Hand ist leer. Du musst bieten.
    .terse = { $who } muss bieten.
    .you-terse = Du musst bieten.
skull-task-bid = { $who } erhöht oder passt.
    .you = Dein Zug. Erhöhe oder passe mit 0.
    .terse = { $who } ist dran.
    .you-terse = Erhöhe oder passe.
skull-left =
    { $left ->
        [one] eine Karte
       *[other] { $left } Karten
    }
skull-task-flip = { $who } deckt noch { skull-left } auf.
    .you = Dein Zug. Deck noch { skull-left } auf.
    .terse = { $who } braucht { $left }.
    .you-terse = Deck noch { $left } auf.
skull-task-take = { $who } zieht blind Karte { skull-places }.
    .you = Dein Zug. Zieh blind Karte { skull-places }.
    .terse = { $who } zieht jetzt.
    .you-terse = Zieh { skull-places }.
skull-task-discard = { $who } wählt eine Karte zum Abgeben.
    .you = Dein Zug. Gib eine Karte ab.
    .terse = { $who } gibt jetzt ab.
    .you-terse = Gib eine Karte ab.
skull-task-over = Runde { $number } ist zu Ende.
    .terse = Runde { $number } zu Ende.
skull-standing = Gebot von { $who }: { $bid } von { $table }.
    .full = Das höchste Gebot kommt von { $who }: { $bid } von { $table } Karten.
    .you = Dein Gebot: { $bid } von { $table }.
    .you-full = Das höchste Gebot kommt von dir: { $bid } von { $table } Karten.
    .terse = { skull-bid.terse }
    .you-terse = { skull-bid.you-terse }
skull-how-cards = R für { $rose }, X für { $skull }.
    .terse = Drücke R oder X.
skull-how-menu = Eingabe öffnet die Auswahl.
    .terse = Menü mit Eingabe.
skull-how-bid = Bieten: { $bids }, dann Eingabe.
    .terse = Biete { $bids }.
skull-how-flip = Stapel: { $items }.

## Menus

skull-menu-lay = Welche Karte legst du?
    .terse = Was legst du?
skull-menu-add = Legen oder bieten?
    .tiny = Dein Zug?
skull-menu-open = Wie viele Karten bietest du?
    .terse = Was bietest du?
    .tiny = Dein Gebot?
skull-menu-bid = Gebot von { $holder }: { $bid } von { $table }. Mehr?
    .full = { $holder } hat { $bid } von { $table } geboten. Passt du, oder bietest du mehr?
    .terse = { $holder } { $bid } von { $table }. Du?
skull-menu-flip = Noch { skull-left }. Welcher Stapel?
    .terse = Noch { $left }. Wo?
skull-menu-take = Welche Karte ziehst du blind?
    .terse = Welche ziehst du?
    .tiny = Welche Karte?
skull-menu-discard = Welche Karte gibst du ab?
    .terse = Was gibst du ab?
    .tiny = Was abgeben?
skull-choice-lay = { skull-card } legen
    .tiny = { skull-card }
skull-choice-discard = { skull-card } abgeben
    .tiny = { skull-card }
skull-choice-bid = { $bid } von { $table } bieten
    .tiny = { $bid } von { $table }
skull-choice-pass = Passen
skull-choice-flip = { $who }, Stapel { $place }: { skull-cards }
    .terse = { $who } { $place }, { skull-cards }
    .tiny = { $who } { $place }
skull-choice-take = Karte { $place } ziehen
    .tiny = Karte { $place }

## Shortcuts. $keys: the digits of the stacks that can be turned.

skull-typing = Gebot { $bid }
skull-refused-lay-first = Leg zuerst eine Karte. Drücke Eingabe.
    .full = Geboten wird erst, wenn alle eine Karte gelegt haben. Eingabe öffnet die Auswahl.
    .terse = Erst Karte legen.
skull-refused-discard-first = Gib eine Karte ab. Drücke Eingabe.
    .full = Du wählst selbst, welche Karte du abgibst. Eingabe öffnet die Auswahl.
    .terse = Erst eine abgeben.
# $missing: the card that was asked for. $key plays the other one, which is $face.
skull-refused-card = { $missing } mehr. { $key } für { skull-card }.
    .full =
        { $missing } mehr { $phase ->
            [discard] in deinem Besitz. { $key } gibt { skull-a-card } ab.
           *[other] auf deiner Hand. { $key } legt { skull-a-card }.
        }
    .terse = Keine mehr. Nimm { $key }.
skull-refused-hand-empty = Deine Hand ist leer. Biete { $bids }.
    .terse = Hand leer. Biete.
skull-refused-card-bid = Zu spät zum Legen. Erhöhe, 0 passt.
    .full = Nach dem ersten Gebot wird nicht mehr gelegt. Erhöhe, oder passe mit 0.
    .terse = Nur Gebot oder 0.
skull-refused-card-flip = Jetzt aufdecken: Stapel { $keys }.
    .full = Jetzt wird aufgedeckt. Wähle Stapel { $keys }.
    .brief = Aufdecken: { $keys }.
    .terse = Wähle einen Stapel.
skull-refused-card-take = Du ziehst blind. Wähle { skull-places }.
    .terse = Zieh { skull-places }.
skull-refused-pass = Noch kein Gebot. Biete { $bids }.
    .full = Passen kannst du erst nach dem ersten Gebot. Bieten kannst du { $bids }.
    .terse = Erst ein Gebot.
skull-refused-number = Keine Zahl. Biete { $bids }.
    .full = Ein Gebot ist eine Zahl, dann Eingabe. Biete { $bids }.
    .terse = Tippe eine Zahl.
skull-refused-low = Zu wenig. Biete { $bids }, 0 passt.
    .full = Das Gebot steht schon bei { $bid }. Biete { $bids }, oder passe mit 0.
    .terse = Biete mehr als { $bid }.
skull-refused-high = Nur { $table } Karten da. Biete { $bids }.
    .full = Auf dem Tisch liegen nur { $table } Karten. Biete { $bids }.
    .terse = Höchstens { $table }.
skull-refused-turned = Stapel { $place } ist offen. Wähle { $keys }.
    .full = Stapel { $place } ist schon ganz aufgedeckt. Wähle { $keys }.
    .brief = Offen. Wähle { $keys }.
    .terse = Stapel { $place } ist offen.
skull-refused-stack = Kein Stapel { $place }. Wähle { $keys }.
    .full = Es gibt keinen Stapel { $place }. Wähle { $keys }.
    .brief = Nur Stapel { $keys }.
    .terse = Kein Stapel { $place }.
skull-refused-take = Keine Karte { $place }. Wähle { skull-places }.
    .full = Es gibt keine Karte { $place }. Wähle { skull-places }.
    .terse = Nur Karte { skull-places }.

## S

skull-score-round = Runde { $number }. Ziel: zwei Punkte.
    .terse = Runde { $number }.
skull-wins =
    { $wins ->
        [0] kein Punkt
        [one] ein Punkt
       *[other] { $wins } Punkte
    }
skull-score-cards = Karten: { $items }.
skull-score-item =
    { $who } { $count ->
        [0] raus
       *[other] { $count }
    }
    .you =
        du { $count ->
            [0] raus
           *[other] { $count }
        }

## B. $call is one of the two stances; $count cards lie face down and $turned face up.

skull-by-stacks = Stapel, zusammen { skull-cards }
    .terse = Gelegt: { $count }
skull-by-calls =
    { $current ->
        [yes] Gebote dieser Runde
       *[no] Gebote der letzten Runde
    }
    .terse =
        { $current ->
            [yes] Gebote
           *[no] Letzte Runde
        }
skull-by-shown = In der ganzen Partie aufgedeckt
    .terse = Aufgedeckt
skull-stance-passed = gepasst
    .terse = passt
skull-stance-bid =
    { $bid ->
        [0] kein Gebot
       *[other] Gebot { $bid }
    }
    .terse =
        { $bid ->
            [0] dabei
           *[other] bot { $bid }
        }
skull-stack = { $place }, { $who }: { skull-cards }, { $call }.
    .full = Stapel { $place }, { $who }: { skull-cards }, { $call }.
    .you = { $place }, du: { skull-cards }, { $call }.
    .you-full = Stapel { $place }, du: { skull-cards }, { $call }.
    .terse = { $who }: { $count }, { $call }.
    .you-terse = Du: { $count }, { $call }.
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
    .terse = { $who }: { $count }, { $call }.
    .you-terse = Du: { $count }, { $call }.
skull-no-calls = Noch hat niemand geboten.
    .terse = Noch kein Gebot.
skull-shown = Aufgedeckt bei { $who }: { skull-card }.
    .you = Aufgedeckt bei dir: { skull-card }.
    .terse = { $who }: { skull-card }.
    .you-terse = Bei dir: { skull-card }.
skull-record = { $who }: { $items }.
    .you = Du: { $items }.

## F: all about one player

skull-ask = Wessen Stapel?
skull-ask-entry = { $who }
    .you = Deiner
skull-ask-hand = Auf der Hand: { skull-cards }.
    .terse = Hand: { skull-cards }.
skull-ask-out = { $who } ist ausgeschieden.
    .terse = { $who } ist raus.
    .you = Du bist ausgeschieden.
    .you-terse = Du bist raus.
skull-ask-wins = Stand: { skull-wins }.
skull-ask-record = Bisher aufgedeckt: { $items }.
    .brief = Bisher: { $items }.

## P. A legend line starts with its symbol and a space.

skull-caption = { $who }, { $call }
    .you = du, { $call }
skull-legend-covered = { $symbol } ist eine verdeckte Karte.
    .full = Das erste Zeichen ist eine verdeckte Karte.
    .terse = { $symbol } ist verdeckt.
skull-legend-turned = { $symbol } ist eine aufgedeckte Karte.
    .full = Das zweite Zeichen ist eine aufgedeckte Karte.
    .terse = { $symbol } ist aufgedeckt.
skull-legend-hand = { $symbol } ist eine Karte auf der Hand.
    .full = Das dritte Zeichen ist eine Karte auf der Hand.
    .terse = { $symbol } ist auf der Hand.
# Card $place of a stack of $height, from the bottom, or of the $count in the hand.
skull-square-covered = { $who }, Karte { $place } von { $height }: verdeckt.
    .terse = { $who } { $place }: verdeckt.
    .you = Deine Karte { $place } von { $height }: verdeckt.
    .you-terse = Deine { $place }: verdeckt.
skull-square-turned = { $who }, Karte { $place } von { $height }: { skull-card }.
    .terse = { $who } { $place }: { skull-card }.
    .you = Deine Karte { $place } von { $height }: { skull-card }.
    .you-terse = Deine { $place }: { skull-card }.
skull-square-hand = { $who }, Handkarte { $place } von { $count }.
    .terse = { $who }, Handkarte { $place }.
    .you = Deine Handkarte { $place } von { $count }.
    .you-terse = Deine Handkarte { $place }.

## K

skull-own-listener = Du hörst zu und hast keine Karten.
    .terse = Du hörst nur zu.
skull-own-stack = Von oben: { $cards }.
    .full = Dein Stapel von oben nach unten: { $cards }.
    .terse = Oben: { $cards }.
skull-own-no-stack = Dein Stapel ist leer.
    .terse = Noch nichts gelegt.
skull-own-hand = Hand: { $cards }.
    .full = Auf deiner Hand: { $cards }.
    .terse = Hand { $cards }
skull-own-lost = Verloren: { $cards }.
    .terse = Verlust: { $cards }.

## The key table and the set-up menu

skull-key-rose = R: Rose oder rote Karte
    .terse = R: Rose
skull-key-skull = X: Totenkopf oder schwarze Karte
    .terse = X: Totenkopf
skull-key-number = Zahl: Gebot, Stapel oder Karte
    .full = Eine Zahl und Eingabe bietet. Beim Aufdecken wählt die Ziffer den Stapel, beim Ziehen die Karte.
    .terse = Zahl: Gebot, Stapel
skull-key-pass = 0: passen
skull-key-ask = Frage nach einem Stapel
    .terse = Ein Stapel
skull-key-board = Stapel, Gebote, Aufgedecktes
    .terse = Stapel, Gebote
skull-key-own = Eigener Stapel und Hand
    .terse = Deine Karten
skull-option-bridge =
    Bridgeblatt: { $value ->
        [yes] ja, Rot und Schwarz
       *[no] nein
    }
    .terse =
        Bridgeblatt: { $value ->
            [yes] ja
           *[no] nein
        }
skull-option-loss =
    Eigener Totenkopf: { $value ->
        [yes] Karte wählen
       *[no] blind ziehen
    }
    .terse =
        Verlust: { $value ->
            [yes] Wahl
           *[no] blind
        }
