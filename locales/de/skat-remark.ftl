### Skat's reasons, one sentence a line: see `Remark` in bots/remarks.py.
### $worse and $better name two moves, and either may be the one that was made. As at any Skat
### table, the past tense serves for both. $team: the player defended, and so had a partner.

skat-remark-often =
    { $amount ->
        [0] fast nie
        [one] in einem von 10 Fällen
        [10] fast immer
       *[other] in { $amount } von 10 Fällen
    }
skat-remark-other-often =
    { $other ->
        [0] fast nie
        [one] in einem von 10 Fällen
        [10] fast immer
       *[other] in { $other } von 10 Fällen
    }
skat-remark-aces =
    { $other ->
        [0] kein Ass
        [one] ein Ass
       *[other] { $other } Asse
    }
skat-remark-trump-count =
    { $amount ->
        [0] kein Trumpf
        [one] ein Trumpf
       *[other] { $amount } Trümpfe
    }
skat-remark-jack-count =
    { $amount ->
        [0] kein Bube
        [one] ein Bube
       *[other] { $amount } Buben
    }

## The hand. The hint says these too.

skat-remark-trumps = Dein Blatt für { $game }: { skat-remark-trump-count }, daneben { skat-remark-aces }.
    .brief = { $game }: { skat-remark-trump-count }, daneben { skat-remark-aces }.
    .terse = { $game }: { skat-remark-trump-count }.
skat-remark-jacks = Dein Blatt für Grand: { skat-remark-jack-count }, { skat-remark-aces }.
    .brief = Grand: { skat-remark-jack-count }, { skat-remark-aces }.
    .terse = Grand: { skat-remark-jack-count }.
skat-remark-gap-count =
    { $amount ->
        [0] keine Lücke
        [one] eine Lücke
       *[other] { $amount } Lücken
    }
skat-remark-gaps = Dein Blatt für Null: { skat-remark-gap-count }.
    .terse = Null: { skat-remark-gap-count }.
skat-remark-odds = Das gewinnt man { skat-remark-often }.
    .terse =
        { $amount ->
            [0] Kaum eine Chance.
            [10] Fast sicher.
           *[other] Chance { $amount } von 10.
        }

## Bidding, the skat and the game

skat-remark-poor-odds = Damit gewinnt man ein Spiel { skat-remark-often }.
skat-remark-too-few = Das war zu wenig für ein Spiel.
skat-remark-worth = Du konntest dafür bis { $amount } reizen.
skat-remark-outbids =
    Dein Blatt war für { $game } nur { $amount } wert.
    Bei { $other } war das überreizt.
skat-remark-dearer = { $game } zählte { $amount } statt { $other }.
skat-remark-odds-against =
    Mit { $better } gewinnt man { skat-remark-often }.
    Mit { $worse } { skat-remark-other-often }.
skat-remark-no-discards = Ohne Skat konntest du keine schwache Karte drücken.
skat-remark-needs-ninety = Wer Schneider ansagt, braucht 90 Augen.
skat-remark-needs-all = Mit dieser Ansage durftest du keinen Stich abgeben.
skat-remark-lies-open = Beim Ouvert sehen die Gegner deine Lücken.
skat-remark-side-odds =
    So ein Spiel { $team ->
        [yes] gewinnt ihr
       *[no] gewinnst du
    } { skat-remark-often }.

## Discarding

skat-remark-discards-trump = Für { $game } brauchtest du { $worse } als Trumpf.
skat-remark-discards-ace = { $worse } konnte selbst einen Stich machen.
skat-remark-banks =
    Zu { $better } fehlte dir das Ass.
    Im Skat waren die 10 Augen sicher.
skat-remark-banks-more = Mit { $better } lagen { $amount } Augen mehr für dich im Skat.
skat-remark-voids = Mit { $better } im Skat konntest du { $suit } ganz loswerden und stechen.
skat-remark-null-gap = Mit { $better } konnte man dich beim Null fangen, mit { $worse } nicht.
skat-remark-bares = Ohne { $worse } stand { $card } blank, und das Ass war noch draußen.

## What a trick decides

skat-remark-schneider = Es drohte Schneider.
skat-remark-reaches =
    Mit { $better } { $team ->
        [yes] hattet ihr
       *[no] hattest du
    } sicher { $amount } Augen.
    { $worse } gab den Stich ab.
skat-remark-concedes =
    Mit { $worse } { $team ->
        [yes] kam { $who }
       *[no] kamen die Gegner
    } auf { $amount } Augen.
    Mit { $better } noch nicht.
skat-remark-null-lost =
    Mit { $worse } war es dein Stich, und das Nullspiel war verloren.
    Mit { $better } hättest du ihn nicht bekommen.
skat-remark-null-spared =
    Mit { $better } lag { $who } im Stich vorn.
    { $worse } ging drüber und half { $who } heraus.

## Following

skat-remark-leaves =
    Es ging um { $amount } Augen.
    Mit { $worse } blieb { $who } im Stich vorn, { $better } ging drüber.
skat-remark-gives =
    { $who } lag im Stich vorn.
    { $worse } gab noch { $amount } Augen dazu.
skat-remark-partner-behind =
    { $who } kam noch nach dir und konnte den Stich holen.
    Mit { $better } lagen dann { $amount } Augen mehr darin.
skat-remark-can-trump = { $who } hatte kein { $suit } mehr und konnte stechen.
skat-remark-can-beat = Über { $worse } war noch { $card } draußen.
skat-remark-can-overtake = { $who } kam noch nach dir, und { $card } war noch draußen.
skat-remark-risks = Mit { $worse } standen { $amount } Augen auf dem Spiel.
skat-remark-secures = Mit { $better } warst du davor sicher.
skat-remark-brings = Auch { $better } ging drüber, und zwar mit { $amount } Augen mehr.
skat-remark-smears =
    { $who } lag für euch im Stich vorn.
    Mit { $better } konntest du { $amount } Augen mehr schmieren.
skat-remark-overtakes =
    { $who } lag schon für euch im Stich vorn.
    { $worse } kostete dich einen Trumpf.
skat-remark-empty =
    Im Stich lagen { $amount ->
        [0] keine
       *[other] nur { $amount }
    } Augen.
    Dafür war { $worse } zu schade.
skat-remark-suffices = Auch { $better } ging drüber, und der Bube blieb dir.
skat-remark-throws-master =
    Über { $worse } war keine { $suit }karte mehr draußen.
    Damit konntest du später noch einen Stich machen.

## Leading

skat-remark-trumps-out =
    Es { $amount ->
        [one] war noch ein Trumpf
       *[other] waren noch { $amount } Trümpfe
    } draußen.
    Zieh erst Trumpf, sonst stechen die Gegner deine Karten.
skat-remark-draws-for =
    { $worse } war Trumpf.
    Damit nahmst du { $who } das Trumpfziehen ab.
skat-remark-none-to-draw =
    Die Gegner hatten keinen Trumpf mehr.
    Deinen brauchtest du zum Stechen.
skat-remark-short-of-trumps =
    Dir { $amount ->
        [one] blieb ein Trumpf
       *[other] blieben { $amount } Trümpfe
    }, und draußen { $other ->
        [one] war noch einer
       *[other] waren noch { $other }
    }.
    Das war zu wenig zum Trumpfziehen.
skat-remark-stays-on-top = Über { $better } gab es dagegen keine { $suit }karte mehr.
skat-remark-forces =
    { $who } hatte kein { $suit } mehr.
    Auf { $better } musste { $who } stechen oder abwerfen.
skat-remark-partner-free =
    { $who } hatte kein { $suit } mehr.
    Auf { $better } konnte { $who } für euch stechen oder schmieren.

## Null and Ramsch

skat-remark-lets-throw =
    { $who } hatte kein { $suit } mehr.
    Auf { $worse } konnte { $who } eine hohe Karte abwerfen.
skat-remark-lets-duck = Gegen { $worse } blieb { $who } leichter drunter als gegen { $better }.
skat-remark-leads-high =
    Unter { $worse } { $amount ->
        [one] war noch eine Karte
       *[other] waren noch { $amount } Karten
    } draußen.
    Unter { $better } { $other ->
        [0] keine
        [one] nur eine
       *[other] nur { $other }
    }.
skat-remark-on-top =
    Mit { $worse } lagst du im Stich vorn.
    Mit { $better } konntest du drunterbleiben.
skat-remark-collects-more =
    Du lagst ohnehin im Stich vorn.
    Mit { $worse } waren es { $amount } Augen mehr.
skat-remark-sheds =
    { $better } war für dich gefährlicher als { $worse }.
    Hier konntest du die Karte loswerden.

## A card's fate, when the deal is played on in many ways

skat-remark-fate =
    Es ging darum, { $card } { $team ->
        [yes] für euch zu holen
       *[no] nach Hause zu bringen
    }.
skat-remark-fate-stuck = Es ging darum, { $card } nicht in die eigenen Stiche zu bekommen.
skat-remark-fate-caught = Es ging darum, nicht mit { $card } gefangen zu werden.
skat-remark-fate-catches = Es ging darum, { $who } einen Stich mit { $card } aufzuzwingen.
skat-remark-fate-odds =
    Nach { $better } gelingt das { skat-remark-often }.
    Nach { $worse } { skat-remark-other-often }.

## Luck. The review has just said "Glück" or "Pech".

skat-remark-skat = Im Skat lagen { $card }.
skat-remark-found-odds =
    Mit diesem Skat gewinnt man { skat-remark-often }.
    Mit einem üblichen { skat-remark-other-often }.
skat-remark-spoils = Damit war dein Spiel nur noch { $amount } wert, bei { $other } also überreizt.
skat-remark-ramsch-skat = Erst diese { $amount } Augen haben dich den Ramsch gekostet.
skat-remark-lucky =
    Du hast { $game } gespielt und gewonnen.
    Mit deinem Blatt gelingt das { $amount ->
        [0] fast nie
        [one] nur in einem von 10 Fällen
       *[other] nur in { $amount } von 10 Fällen
    }.
skat-remark-unlucky =
    Du hast { $game } ohne groben Fehler verloren.
    Mit deinem Blatt gewinnt man { skat-remark-often }.
skat-remark-split =
    { $amount ->
        [2] Beide
       *[other] Alle { $amount }
    } Trümpfe der Gegner saßen bei { $who }.
skat-remark-ace-trumped = { $who } hat dein { $card } gleich beim ersten Mal gestochen.
skat-remark-caught = Du wurdest mit { $card } gefangen.
skat-remark-jacks-dealt =
    In { $other } Spielen hattest du insgesamt { $amount ->
        [0] keinen Buben
        [one] einen Buben
       *[other] { $amount } Buben
    }.
skat-remark-usual-jacks = Üblich sind { $amount }.
