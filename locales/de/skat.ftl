### Skat. A $card or $suit is a line from card.ftl, and a $game one of the names below.

skat-sentence = { $text }.
skat-kind =
    { $kind ->
        [clubs] Kreuz
        [spades] Pik
        [hearts] Herz
        [diamonds] Karo
        [grand] Grand
        [null] Null
       *[ramsch] Ramsch
    }
skat-way =
    { $way ->
        [hand] Hand
       *[take] dem Skat
    }
skat-name-hand = { $kind } Hand
skat-name-schneider = { $kind } Hand, Schneider angesagt
    .brief = { $kind } Schneider
skat-name-schwarz = { $kind } Hand, Schwarz angesagt
    .brief = { $kind } Schwarz
skat-name-ouvert = { $kind } Ouvert
skat-name-ouvert-hand = { $kind } Ouvert Hand

## The deal and the bidding

skat-deal = Spiel { $number } von { $deals }.
    .tiny = Spiel { $number }.
skat-place =
    { $place ->
        [0] Vorhand
        [1] Mittelhand
        [2] Hinterhand
       *[3] Geber
    }
skat-position =
    { $place ->
        [3] { $who } gibt und setzt aus.
       *[other] { $who } ist { skat-place }.
    }
    .terse = { $who }: { skat-place }.
    .you =
        { $place ->
            [3] Du gibst und setzt aus.
           *[other] Du bist { skat-place }.
        }
    .you-terse =
        { $place ->
            [3] Du setzt aus.
           *[other] { skat-place }.
        }
skat-called-bid = { $who } sagt { $value }.
    .terse = { $who } { $value }.
    .you = Du sagst { $value }.
skat-called-hold = { $who } hält { $value }.
    .brief = { $who } hält.
    .you = Du hältst { $value }.
skat-called-pass = { $who } passt.
    .you = Du passt.
skat-no-bid = Niemand hat gereizt.
    .terse = Nichts gereizt.
skat-bid-was = Gereizt: { $bid }.
    .full = Gereizt wurde bis { $bid }.
skat-won-bidding = { $who } bekommt das Spiel für { $bid }.
    .terse = Spiel an { $who }: { $bid }.
    .tiny = { $who } spielt.
    .you = Du bekommst das Spiel für { $bid }.
    .you-brief = Dein Spiel für { $bid }.
    .you-terse = Dein Spiel: { $bid }.
    .you-tiny = Dein Spiel.
skat-took = { $who } nimmt den Skat auf.
    .terse = { $who } nimmt auf.
skat-found = Im Skat: { $items }.
    .terse = Skat { $items }.
skat-left = { $who } spielt Hand.
    .you = Du spielst Hand.
skat-discarded = { $who } drückt eine Karte.
    .brief = { $who } drückt.
skat-discarded-card = { $card } gedrückt.
    .terse = { $card } weg.
skat-declared = { $who } spielt { $game }.
    .terse = { $who }: { $game }.
    .you = Du spielst { $game }.
    .you-terse = Du: { $game }.
skat-declares = { $who } spielt:
    .you = Du spielst:
skat-ramsch = Es wird Ramsch gespielt.
    .brief = Ramsch.
skat-shown = Offen liegt:
skat-said-kontra = { $who } sagt Kontra.
    .terse = { $who }: Kontra.
    .you = Du sagst Kontra.
skat-said-re = { $who } sagt Re.
    .you = Du sagst Re.
skat-doubled-state =
    { $count ->
        [one] Mit Kontra.
       *[other] Mit Kontra und Re.
    }

## Tricks

skat-played = { $who } spielt { $card }.
    .brief = { $who } { $card }.
    .you = Du spielst { $card }.
    .you-brief = Du { $card }.
# One of several. $short lacks the suit if the card before had it.
skat-play = { $who } { $card }
    .brief = { $who } { $short }
    .you = Du { $card }
    .you-brief = Du { $short }
skat-trick-taken = Stich an { $who }.
    .full = Der Stich geht an { $who }.
    .you = Dein Stich.
# Only after cards on the same line.
skat-trick-to = { $taken }
    .terse = An { $who }.
    .you = { $taken }
    .you-terse = An dich.
skat-no-trick = Noch kein Stich.
skat-tricks = Stiche: { $items }.

## The end of the focus line

skat-deal-over = Das Spiel ist zu Ende.
    .terse = Spiel zu Ende.
skat-ask-bid = Sagst du { $value }? J ja, 0 passt.
    .full = Sagst du { $value }? J heißt ja, 0 passt.
    .brief = Sagst du { $value }? J oder 0.
    .terse = { $value } sagen?
skat-ask-hold = Hältst du { $value }? J ja, 0 passt.
    .full = Hältst du { $value }? J heißt ja, 0 passt.
    .brief = Hältst du das? J oder 0.
    .terse = { $value } halten?
skat-ask-pass = Höher geht es nicht. 0 passt.
    .brief = Passe mit 0.
skat-ask-skat = Skat mit Leertaste, Hand mit O.
    .full = Die Leertaste nimmt den Skat auf. Mit O spielst du Hand, also ohne Skat.
    .terse = Skat mit Leertaste.
    .tiny = Skat nehmen?
skat-ask-discarding =
    { $second ->
        [yes] Drück noch eine.
       *[no] Drück zwei Karten.
    }
    .brief =
        { $second ->
            [yes] Drück noch eine.
           *[no] Drück zwei.
        }
    .terse =
        { $second ->
            [yes] Noch eine.
           *[no] Drück zwei.
        }
skat-ask-declaring = Welches Spiel? 1 bis 6.
    .full = Was spielst du? 1 für Kreuz, 2 Pik, 3 Herz, 4 Karo, 5 Grand, 6 Null.
    .brief = Welches Spiel?
    .tiny = Deine Ansage?
skat-ask-lead = Du spielst aus.
    .brief = Dein Ausspiel.
    .tiny = Ausspielen!
skat-ask-follow = Bediene { $suit }.
    .brief = Gib { $suit }.
skat-ask-free = Kein { $suit }, freie Wahl.
    .full = Du kannst { $suit } nicht bedienen und darfst jede Karte spielen.
    .brief = Freie Wahl.
skat-ask-only = Dir bleibt nur { $card }.
    .full = Du kannst nur { $card } spielen, mit der Leertaste.
    .brief = Nur { $card }.
skat-ask-rest = { $ask } Rest mit F.
    .full = { $ask } Der Rest steht fest. F spielt ihn zu Ende.
    .terse = Rest mit F.
# Among several at one keyboard. A hand-over has just named the player.
skat-ask-of = { $who }: { $ask }
    .terse = { $ask }
    .you = { $ask }
# The open trick, before one of the above.
skat-on-cards = Auf { $text }:
    .brief = { $text }.

## T: the keys

skat-task-bidding =
    J ja, 0 passt.
    Oder eine Zahl.
    R: deine Reizwerte.
skat-task-skat =
    Leertaste: Skat.
    O spielt Hand.
skat-task-discarding =
    Tippe eine Karte.
skat-task-declaring =
    Kreuz 1, Pik 2.
    Herz 3, Karo 4.
    Grand 5, Null 6.
skat-task-only = Leertaste spielt.
skat-task-double =
    { $word ->
        [re] X sagt Re.
       *[kontra] X sagt Kontra.
    }
skat-certain-all-tricks = Alle übrigen Stiche gehören dir.
    .terse = Rest gehört dir.
skat-certain-no-trick = Du bekommst keinen Stich mehr.
    .terse = Null ist sicher.
skat-certain-decided = Keine Karte ändert noch das Ergebnis.
    .terse = Schon entschieden.

## Menus

skat-menu-bid = Es geht um { $value }. Was sagst du?
    .terse = Es geht um { $value }.
    .tiny = Reizen: { $value }?
skat-choice-pass = Passen
skat-choice-bid = { $value } sagen
skat-choice-hold = { $value } halten
skat-choice-limit = Bis zu einem Wert reizen lassen
    .terse = Reizen lassen
skat-menu-limit = Wie weit willst du reizen?
    .terse = Wie weit?
skat-choice-limit-for = Bis { $value }, für { $game }
    .terse = { $value } { $game }
skat-choice-jump = Gleich höher reizen
    .terse = Höher reizen
skat-menu-jump = Welchen Wert sagst du?
    .terse = Welcher Wert?
skat-choice-up-to = Nur bis { $value } reizen
    .terse = Nur bis { $value }
skat-choice-overbid = Trotzdem bis { $value } reizen
    .terse = Trotzdem bis { $value }
skat-menu-skat = Nimmst du den Skat auf?
    .terse = Skat aufnehmen?
    .tiny = Skat nehmen?
skat-choice-take = Den Skat aufnehmen
    .tiny = Aufnehmen
skat-choice-hand = Hand spielen, ohne den Skat
    .terse = Hand spielen
skat-menu-discarding = Welche Karte drückst du?
    .terse = Was drückst du?
    .tiny = Was drücken?
skat-menu-game = Gereizt ist { $bid }. Was spielst du?
    .terse = Ansage bei { $bid }?
    .tiny = Deine Ansage?
skat-choice-game = { $game }, Wert { $value }
    .terse = { $game } { $value }
skat-menu-announce = Was sagst du an?
skat-menu-playing = Welche Karte spielst du?
    .terse = Welche Karte?
skat-choice-kontra = Kontra sagen
skat-choice-re = Re sagen
skat-choice-rest = Den Rest zu Ende spielen lassen
    .terse = Rest spielen

## Shortcuts, refusals and warnings

skat-typing-limit = Reizen bis { $value }
# $more: there is something to announce.
skat-typing-game = { $game }, Wert { $value }? Dann Eingabe.
    .full =
        { $more ->
            [yes] { $game }, Wert { $value }. Eingabe sagt das an, die Leertaste bietet höhere Ansagen.
           *[no] { $game }, Wert { $value }. Eingabe sagt das an.
        }
    .brief = { $game } { $value }? Eingabe.
    .terse = { $game }?
skat-refuse-bidding = Es wird gereizt: J ja, 0 passt.
    .terse = J ja, 0 passt.
skat-refuse-skat = Erst der Skat: Leertaste, oder O.
    .full = Erst der Skat: Die Leertaste nimmt ihn auf, O spielt Hand.
    .terse = Leertaste oder O.
skat-refuse-discarding = Drück eine Karte: Farbe, dann Wert.
    .terse = Drück eine Karte.
skat-refuse-declaring = Sag erst dein Spiel an: 1 bis 6.
    .terse = Ansage: 1 bis 6.
skat-refuse-playing = Spiel eine Karte: Farbe, dann Wert.
    .terse = Spiel eine Karte.
skat-refuse-high = Zu hoch. Mehr als { $value } geht nicht.
    .terse = Höchstens { $value }.
skat-refuse-low = Zu wenig. Es geht um { $value }, 0 passt.
    .terse = Mindestens { $value }.
skat-refuse-no-value = { $value } ist kein Reizwert. R nennt deine.
    .terse = Kein Reizwert.
skat-refuse-no-jump = Springen geht jetzt nicht. Tippe J.
    .terse = Nur J oder 0.
skat-refuse-null = Null reicht nicht für { $bid }. Wähle neu.
    .terse = Null reicht nicht.
skat-refuse-follow = Du musst { $suit } bedienen: { $cards }.
    .brief = Bediene { $suit }: { $cards }.
    .terse = Bediene { $suit }.
skat-refuse-several = Du hast die Wahl. Tippe eine Karte.
    .brief = Du hast die Wahl.
    .full = Mehrere Karten sind erlaubt. Tippe Farbe und Wert.
skat-refuse-rest = Der Rest ist offen. Spiel eine Karte.
    .terse = Rest noch offen.
skat-refuse-double =
    { $on ->
        [yes] Kontra und Re gehen jetzt nicht.
       *[no] Kontra gibt es nur im Kneipenskat.
    }
    .terse = Jetzt kein Kontra.
skat-caution-bid = Überreizt? Dein Blatt reicht bis { $value }.
    .full = Vorsicht, überreizt: Ohne Schneider ist dein Blatt höchstens { $value } wert.
    .terse = Nur { $value } wert!
skat-caution-game = Überreizt: Wert { $value }, gereizt { $bid }.
    .full = Vorsicht, überreizt: Das Spiel ist nur { $value } wert, gereizt ist { $bid }. So verlierst du, wenn sein Wert nicht noch steigt.
    .terse = Nur { $value } wert!
skat-caution-cancel = Zurück
skat-caution-confirm =
    { $phase ->
        [bidding] Trotzdem reizen
       *[declaring] Trotzdem ansagen
    }
    .terse = Trotzdem

## The result: tournament $points, without their sign

skat-passed-out = Eingepasst.
    .full = Alle haben gepasst, das Spiel ist eingepasst.
skat-with-eyes =
    { $kind ->
        [null] das Nullspiel
       *[other] mit { $eyes } Augen
    }
skat-result-won = { $who } gewinnt { skat-with-eyes }, plus { $points }.
    .brief = { $who } gewinnt, plus { $points }.
    .terse = { $who } gewinnt { $points }.
    .you = Du gewinnst { skat-with-eyes }, plus { $points }.
    .you-brief = Du gewinnst, plus { $points }.
    .you-terse = Du gewinnst { $points }.
skat-result-lost = { $who } verliert { skat-with-eyes }, minus { $points }.
    .brief = { $who } verliert, minus { $points }.
    .terse = { $who } verliert { $points }.
    .you = Du verlierst { skat-with-eyes }, minus { $points }.
    .you-brief = Du verlierst, minus { $points }.
    .you-terse = Du verlierst { $points }.
skat-result-overbid = { $who } hat überreizt, minus { $points }.
    .terse = { $who } verliert { $points }.
    .you = Du hast überreizt, minus { $points }.
    .you-terse = Du verlierst { $points }.
skat-ramsch-lost = { $who } verliert den Ramsch, minus { $points }.
    .terse = { $who } verliert { $points }.
    .you = Du verlierst den Ramsch, minus { $points }.
    .you-terse = Du verlierst { $points }.
skat-ramsch-won = Durchmarsch für { $who }, plus { $points }.
    .terse = { $who } gewinnt { $points }.
    .you = Dein Durchmarsch, plus { $points }.
    .you-terse = Du gewinnst { $points }.
skat-ramsch-tied = Den Ramsch verlieren { $names }, je minus { $points }.
    .brief = Je minus { $points }: { $names }.
    .terse = Ramsch geteilt.

## Its arithmetic

skat-in-skat = Im Skat lagen:
skat-taken =
    { $own } zu { $theirs } Augen, { $count ->
        [0] kein Stich
        [one] ein Stich
       *[other] { $count } Stiche
    }.
    .terse = { $own } zu { $theirs } Augen.
skat-eyes = Augen: { $items }.
skat-defenders = die Gegner { $total }
    .brief = Gegner { $total }
skat-virgin = Eine Jungfrau verdoppelt.
    .full = Jemand blieb ohne Stich. Diese Jungfrau verdoppelt.
    .terse = Jungfrau: doppelt.
skat-matadors =
    { $held ->
        [yes] mit { $count }
       *[no] ohne { $count }
    }
skat-level =
    { $level ->
        [hand] Hand
        [schneider] Schneider
        [schneider-announced] angesagt
        [schwarz] Schwarz
        [schwarz-announced] angesagt
        [ouvert] Ouvert
       *[game] Spiel
    } { $count }
skat-sum-levels = Gezählt: { $items }.
    .brief = { $items }.
skat-sum-product = { $times } mal Grundwert { $base } ist { $value }.
    .terse = { $times } mal { $base } ist { $value }
skat-sum-fixed = Der Wert ist { $value }.
skat-sum-overbid = Überreizt, darum zählt { $value }.
    .terse = Überreizt: { $value }.
skat-sum-lost = Verloren zählt doppelt: minus { $value }.
    .terse = Verloren: doppelt.
skat-sum-doubled =
    { $count ->
        [one] Kontra verdoppelt auf { $value }.
       *[other] Kontra und Re machen daraus { $value }.
    }
    .terse =
        { $count ->
            [one] Kontra: doppelt.
           *[other] Mit Re: vierfach.
        }
skat-sum-points =
    { $won ->
        [yes] Dazu { $bonus } fürs Gewinnen: plus { $points }.
       *[no] Dazu { $bonus } fürs Verlieren: minus { $points }.
    }
    .terse = Dazu { $bonus } Punkte.
skat-sum-others = Die anderen bekommen je { $points }.
    .terse = Die anderen je { $points }.

## S, B and K

skat-standing = Stand: { $items }.
    .terse = { $items }.
skat-final-standing = Endstand: { $items }.
    .terse = { $items }.
skat-last-deal = Das letzte Spiel:
skat-by-table = Spiel und Stich
skat-by-bidding = Reizen und Positionen
    .terse = Reizen
skat-by-list = Die Liste
skat-list-deal = Spiel { $number }:
skat-list-entry = { $who } { $game }, { $points }.
    .brief = { $who } { skat-kind }, { $points }.
    .terse = { $who } { $points }.
    .you = Du { $game }, { $points }.
    .you-brief = Du { skat-kind }, { $points }.
    .you-terse = Du { $points }.
skat-list-player = { $who }: { $items }.
    .you = Du: { $items }.
skat-list-count =
    { $won ->
        [yes] { $count } gewonnen
       *[no] { $count } verloren
    }
# The players' names follow, each over a running total.
skat-sheet-columns = Nummer Alleinspieler Spiel Gereizt Augen Wert
skat-sheet-passed = Eingepasst
skat-own-discards = Gedrückt: { $items }.
    .terse = Skat { $items }.
skat-square =
    { $note ->
        [barred] { $card }, geht nicht.
        [trump] { $card }, Trumpf.
       *[plain] { $card }.
    }
    .terse =
        { $note ->
            [barred] { $card } geht nicht
            [trump] { $card }, Trumpf.
           *[plain] { $card }.
        }
skat-square-open = { $card }, offen.

## R and M

# $open: Hand can still be played.
skat-or-hand =
    { $open ->
        [yes] , Hand { $hand }
       *[no] { "" }
    }
skat-worth = { skat-kind } { $matadors }: { $value }{ skat-or-hand }.
    .terse = { skat-kind } { $value }{ skat-or-hand }
skat-worth-null =
    { $open ->
        [yes] Null 23, Hand 35, Ouvert 46 und 59.
       *[no] Null 23, Ouvert 46.
    }
    .terse =
        { $open ->
            [yes] Null 23, Hand 35
           *[no] Null 23
        }
skat-aid-off = Mitzählen ist aus.
skat-aid-where = Schalte es in den Einstellungen ein.
    .terse = Siehe Einstellungen
# They may also lie in an unseen skat.
skat-trumps-out =
    { $count ->
        [0] Kein Trumpf ist mehr draußen.
        [one] Ein Trumpf ist noch draußen.
       *[other] { $count } Trümpfe sind noch draußen.
    }
    .terse =
        { $count ->
            [0] Trumpf ist raus.
            [one] Noch ein Trumpf.
           *[other] Noch { $count } Trümpfe.
        }
skat-gone = Schon gespielt:

## The key table

skat-key-space = Leertaste: Skat oder einzige Karte
    .full = Die Leertaste nimmt den Skat auf oder spielt die einzige erlaubte Karte.
    .terse = Leertaste: Skat
skat-key-bid = J reizt oder hält, 0 passt
    .terse = J reizt, 0 passt
skat-key-limit = Zahl und Eingabe: bis dahin reizen
    .full = Eine Zahl und Eingabe: Das Programm reizt für dich bis dahin. Eine Zahl und J sagt sie sofort.
    .terse = Zahl: Reizgrenze
skat-key-hand = O: ohne Skat, Hand spielen
    .terse = O: Hand spielen
skat-key-declare = 1 bis 6 und Eingabe: Spiel ansagen
    .full = Ein Spiel ansagen: 1 für Kreuz, 2 Pik, 3 Herz, 4 Karo, 5 Grand oder 6 Null, dann Eingabe.
    .terse = 1 bis 6: Ansage
skat-key-play-out = F: sicheren Rest fertig spielen
    .terse = F: Rest spielen
skat-key-double = X: Kontra oder Re
skat-key-board = Spiel und Stich, Reizen, Liste
    .terse = Stich, Liste
skat-key-own = Eigene Karten
skat-key-ask-r = Reizwert des eigenen Blatts
    .terse = Reizwert
skat-key-ask-l = Letzter Stich
skat-key-ask-m = Mitzählen: Augen, gespielte Karten
    .terse = Mitzählen

## The set-up menu

skat-option-official = Skatordnung
skat-option-pub = Kneipenskat mit Kontra und Ramsch
    .brief = Kneipenskat
skat-option-deals = Spiele in der Liste: { $value }
    .brief = Spiele: { $value }
skat-option-deals-question = Wie viele Spiele? { $least } bis { $most }.
    .terse = Spiele, { $least } bis { $most }?
skat-switch =
    { $value ->
        [yes] ja
       *[no] nein
    }
skat-option-kontra = Kontra und Re: { skat-switch }
    .terse = Kontra: { skat-switch }
skat-option-ramsch = Ramsch, wenn alle passen: { skat-switch }
    .terse = Ramsch: { skat-switch }

skat-bot-no-solver =
    Das Rechenmodul für Skat startet nicht.
    Der Computer spielt darum schwächer.
