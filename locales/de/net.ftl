### A table shared over a network. "Gastgeber" is whoever opened it.
###
### A relay is a "Vermittler".
### News during a game is followed by whose turn it is, so keep it short.
### $name is a player's name as plain text. A message of several lines has one sentence on each,
### and its .terse stands for the last.

## Opening a table

net-host-again = Welches Spiel? T öffnet wie zuletzt.
    .full = Tisch eröffnen. T öffnet deinen Tisch wie zuletzt. Oder wähle gleich ein Spiel, dann öffnet er damit.
    .terse = T: wie zuletzt
# It names its key itself.
net-reopen = T: Deinen Tisch wieder öffnen
    .terse = T: Wieder öffnen
net-which-route = Wie kommen die Gäste an den Tisch?
    .terse = Heimnetz, Internet?
net-at-home = Im Heimnetz
net-open-elsewhere =
    Er läuft in einem anderen Fenster.
    Dein Tisch ist schon offen.
    .terse = Tisch schon offen.
# A new table's name, until the host gives it another.
net-table-of = Tisch von { $name }
net-table-number = Tisch { $number }
net-over-internet = Über das Internet
    .terse = Internet
net-host-which-internet = Über das Internet: Welches Spiel?
    .terse = Welches Spiel?
net-opening = Ich öffne den Tisch. Q bricht ab.
    .terse = Moment. Q bricht ab
net-opened = Der Tisch ist offen: { $game }.
    .brief = Tisch offen: { $game }.
    .terse = Tisch offen.
net-opened-idle = Der Tisch ist offen.
    .terse = Tisch offen.
net-opened-keys = G zeigt Gäste und Einladung, H die Tasten.
    .brief = G: Gäste und Einladung. H: Tasten.
    .terse = G: Gäste, Einladung
# $address in full, and $typed without the usual port. For speech, $host has net-dot in place of its dots.
net-address = Adresse: { $address }
    .full = Adresse: { $host }, Doppelpunkt { $port }
    .terse = { $typed }
net-dot = Punkt
# Six digits: $apart with spaces between them, $together without.
net-number = Tisch: { $apart }
    .terse = Tisch: { $together }
net-code = Code: { $apart }
    .terse = Code: { $together }
net-code-locked = Gesperrt. N erzeugt einen neuen Code.
    .terse = Gesperrt. N: Code.
net-not-locked = Der Beitritt ist nicht gesperrt.
    .terse = Nicht gesperrt.
net-code-changed = Ab jetzt gilt ein neuer Code.
    .terse = Der Code ist neu.
# $text is what a guest pastes. Its words belong to the format and are not translated.
net-invitation = { $text }
net-copied = Die Einladung ist kopiert.
    .terse = Einladung kopiert.
    .full = Die Einladung liegt in der Zwischenablage. Füge sie in eine Nachricht an deine Gäste ein.
net-not-copied = Nicht kopiert. Pfeil hoch zeigt sie.
    .terse = Nicht kopiert.
    .full = Ich finde keine Zwischenablage. Die Einladung steht eine Zeile höher.
net-no-network =
    Ich finde kein Heimnetz.
    Prüfe WLAN oder Netzwerkkabel.
    Der Tisch hat den Port { $port }.
net-unopened-taken =
    Wähle mit --port einen anderen Port.
    Kein Tisch: Port { $port } ist belegt.
    .terse = Port belegt.
net-unopened-forbidden =
    Wähle einen Port über 1024.
    Kein Tisch: Port { $port } ist gesperrt.
    .terse = Port gesperrt.
net-unopened-address =
    { $address } gehört nicht zu diesem Computer.
    Prüfe die Angabe bei --adresse.
    Kein Tisch: Die Adresse stimmt nicht.
    .terse = Falsche Adresse.
net-table-closed = Der Tisch ist geschlossen.
    .terse = Tisch geschlossen.
net-relay-lost = Kein Vermittler. Ich versuche es weiter.
    .brief = Kein Vermittler erreichbar.
    .terse = Kein Vermittler.
    .full = Kein Vermittler ist mehr erreichbar. Ich versuche es weiter, und kein Zug geht verloren.
net-relay-back = Der Vermittler ist wieder da.
    .terse = Vermittler ist da.
net-releases = Du hast Version { $ours }, die Gegenseite { $theirs }.
net-visitor-older =
    Jemand mit älterer Version will herein.
    { net-releases }
    Der Gast muss aktualisieren.
    .terse = Gast: alte Version.
net-visitor-newer =
    Jemand mit neuerer Version will herein.
    { net-releases }
    Bitte aktualisiere dein Programm.
    .terse = Bitte aktualisieren

## The key files. $file and $folder say which.

net-key-place = Es geht um die Datei { $file } im Ordner { $folder }.
net-key-unreadable =
    { net-key-place }
    Vielleicht ist sie gesperrt oder geschützt.
    Ein Tischschlüssel ist nicht lesbar.
    .terse = Schlüssel unlesbar.
net-key-unsaved =
    { net-key-place }
    { $cause ->
        [full] Der Datenträger ist voll.
        [readonly] Ordner oder Datei ist schreibgeschützt.
       *[other] Der Zugriff auf die Datei scheitert.
    }
    Beim nächsten Mal kann wieder ein Code nötig sein.
    Der Tisch ließ sich nicht speichern.
    .terse = Nicht gespeichert.
net-key-replaced =
    Partien und Rangliste bleiben, aber der Tisch bekommt eine neue Nummer.
    Deine Gäste treten mit dem Code neu bei.
net-key-lost =
    Der Schlüssel deines Tisches fehlt.
    { net-key-place }
    { net-key-replaced }
net-damaged-club =
    Der Schlüssel deines Tisches ist beschädigt.
    { net-key-place }
    { net-key-replaced }
net-damaged-membership =
    Dein Schlüssel für einen Tisch ist beschädigt.
    { net-key-place }
    Tritt mit deinem Namen und dem Code neu bei.
    Der Gastgeber lässt dich dann herein.
net-no-key =
    Der Schlüssel für deinen letzten Tisch fehlt.
    Du brauchst einmal den Code.

## Before the first use of the public relay

net-public-facts =
    Im Internet braucht ihr einen Vermittler, der eure Computer verbindet.
    Dafür gibt es einen öffentlichen.
    Er gehört zum Projekt Magic Wormhole, nicht zu uns, und eine einzelne Person betreibt ihn.
    Er sieht eure Internetadressen, die Tischnummer und wann ihr wie viel sendet.
    Namen, Züge, Chat und Code kann er nicht lesen.
    Es gibt keine Garantie: Er kann jederzeit ausfallen.
net-public-question = Öffentlichen Vermittler nutzen?
    .terse = Vermittler nutzen?
net-public-yes = Ja, ab jetzt immer
    .terse = Ja, immer
net-public-declined =
    Einen eigenen Vermittler trägst du in den Einstellungen ein.
    Ohne Vermittler geht es nur im Heimnetz.

## The waiting room

# $count: how many guests are missing.
net-waiting =
    { $count ->
        [0] Es geht los.
        [one] Ein Gast fehlt noch.
       *[other] { $count } Gäste fehlen noch.
    }
    .terse =
        { $count ->
            [0] Los.
            [one] Einer fehlt.
           *[other] { $count } fehlen.
        }
net-waiting-for = { $name } fehlt noch.
    .terse = { $name } fehlt.
net-idle-host =
    { $count ->
        [0] Noch kein Gast.
        [one] Ein Gast ist da.
       *[other] { $count } Gäste sind da.
    } Eingabe: Spiel wählen.
    .full =
        { $count ->
            [0] Noch ist kein Gast da.
            [one] Ein Gast ist da.
           *[other] { $count } Gäste sind da.
        } Mit Eingabe wählst du ein Spiel.
    .brief =
        { $count ->
            [0] Kein Gast.
            [one] Ein Gast.
           *[other] { $count } Gäste.
        } Eingabe: Spielwahl.
    .terse = Eingabe: Spielwahl
net-idle-guest = Der Gastgeber wählt ein Spiel.
    .terse = Noch kein Spiel.
net-key-begin = Ein Spiel wählen oder beginnen
    .terse = Spielen
net-start-question = Ohne die Fehlenden beginnen?
    .full = Ohne die Fehlenden beginnen? Auf ihren Plätzen spielt dann der Computer.
    .terse = Schon beginnen?
net-start-no = Weiter warten
net-start-anyway = Beginnen, Computer als Ersatz
    .terse = Beginnen
net-gathering = Die nächste Partie ist gewählt.
    .terse = Partie gewählt.
net-sure-close = Den Tisch für alle schließen?
    .terse = Tisch schließen?
net-yes-close = Tisch schließen
net-sure-leave = Den Tisch verlassen?
    .terse = Tisch verlassen?
net-help = Hilfe: Tasten vor der Partie
    .terse = Hilfe: Tasten
net-stay = Bleiben
net-yes-leave = Tisch verlassen
    .terse = Verlassen

## Key G: who is at the table, and what can be decided

net-key-host = Gäste, Plätze, Einladung, Rangliste
    .terse = Gäste, Plätze
net-key-unlock = Sperre lösen, wieder selbst spielen
    .full = Nach einer Sperre einen neuen Code erzeugen, oder wieder selbst spielen
    .terse = Entsperren
net-key-guest = Gäste, Rangliste, Chat stumm
    .terse = Gäste, Rangliste
net-key-take-back = Wieder selbst spielen
    .terse = Selbst spielen
net-not-replaced = Niemand vertritt dich.
    .terse = Du spielst selbst.
net-seat-host = { $name }: Gastgeber.
net-seat-computer = { $name }: Computer.
net-seat-open = Ein Platz ist frei.
net-seat-awaited = { $name }: noch nicht da.
    .terse = { $name }: fehlt.
net-seat-here = { $name }: verbunden.
    .terse = { $name } ist da.
net-seat-away = { $name }: offline.
net-seat-replaced = { $name }: vom Computer vertreten.
    .terse = Ersatz für { $name }.
net-listener =
    { $state ->
        [away] { $name }: ohne Platz, offline.
        [resting] { $name }: hört nur zu.
       *[willing] { $name }: ohne Platz.
    }
    .terse =
        { $state ->
            [away] { $name }: offline.
            [resting] { $name }: hört zu.
           *[willing] { $name }: ohne Platz.
        }
net-votes-missing = Zurücknehmen: Warten auf { $items }.
    .full = Zum Zurücknehmen fehlt noch die Antwort von { $items }.
    .terse = Warte auf { $items }.
net-name = { $name }
net-title = { $table }.
net-computer = Computer
net-newcomer = Wer als Nächstes kommt
    .terse = Wer noch kommt
net-no = Nein
net-menu = Gäste: Was möchtest du tun?
    .terse = Gäste: Was tun?
net-carry-on = Nichts ändern
net-carrying-on = Es geht weiter.
net-mute = Chat stumm schalten
    .terse = Chat stumm
net-unmute = Chat wieder ansagen
    .terse = Chat ansagen
net-muted = Chat stumm. C und Eingabe liest nach.
    .terse = Chat stumm.
net-unmuted = Der Chat wird wieder angesagt.
    .terse = Chat an.
net-rest = Nur zuhören
net-play = Mitspielen
net-play-again = Wieder mitspielen
    .terse = Mitspielen
net-replace = Computer spielt für { $name }
    .terse = Ersatz für { $name }
net-request = Anfrage: Ist das { $name }?
    .terse = Ist das { $name }?
net-identify-facts =
    Ein Computer, der hier noch nie { $name } war, meldet sich unter diesem Namen.
    Mit deinem Ja bekommt er den Platz und erfährt dessen verdeckte Karten oder Steine.
    Frage im Zweifel bei { $name } nach.
net-identify = Ist das wirklich { $name }?
    .terse = Ist das { $name }?
net-identify-later = Später entscheiden
    .terse = Später
net-identify-no = Nein, abweisen
net-identify-yes = Ja, das stimmt
net-identify-declined = Abgewiesen.
net-new-code = Neuen Code erzeugen
    .terse = Neuer Code
net-give-seat = Platz vergeben
net-give-which = Welchen Platz vergibst du?
    .terse = Welcher Platz?
net-sure-give = { $name } erfährt die verdeckte Hand. Sicher?
    .brief = Platz samt Hand an { $name }?
    .full = { $name } erfährt die verdeckten Karten oder Steine dieses Platzes. Bist du sicher?
    .terse = Platz an { $name }?
net-yes-give = Ja, Platz vergeben
    .terse = Ja, vergeben
net-sure-vacate = Der Nächste erfährt die Hand. Sicher?
    .full = Wer als Nächstes kommt, erfährt die verdeckten Karten oder Steine dieses Platzes. Bist du sicher?
    .terse = Platz freigeben?
net-yes-vacate = Ja, Platz freigeben
    .terse = Ja, freigeben
net-put-off-now = Partie vertagen
net-sure-put-off = Die Partie vertagen?
    .full = Die Partie vertagen? Sie bleibt gespeichert, und der Tisch bleibt offen.
    .terse = Vertagen?
net-yes-put-off = Ja, vertagen
net-put-off = Die Partie ist vertagt.
    .terse = Partie vertagt.
net-copy = Einladung kopieren
    .terse = Einladung
net-members = Mitglieder, jemanden entfernen
    .terse = Mitglieder
net-member =
    { $here ->
        [yes] { $name }, am Tisch
       *[no] { $name }, nicht da
    }
net-also-internet = Auch über das Internet öffnen
    .terse = Internet
net-remove-whom = Mitglieder: Wen möchtest du entfernen?
    .terse = Wen entfernen?
net-sure-remove = { $name } für immer entfernen?
    .terse = { $name } entfernen?
net-yes-remove = Ja, entfernen
net-rename = Tisch umbenennen
    .terse = Umbenennen
net-ask-title = Wie soll der Tisch heißen?
    .terse = Name des Tisches?
net-afresh = Tisch ganz neu anfangen
    .terse = Neu anfangen
net-afresh-facts =
    Der Tisch bekommt eine neue Nummer und hat keine Mitglieder mehr.
    Die Rangliste beginnt bei null. Gespeicherte Partien bleiben.
net-sure-afresh = Mitglieder und Rangliste aufgeben?
    .terse = Alles neu?
net-yes-afresh = Ja, neu anfangen
net-afresh-done = Der Tisch ist neu.
net-locked = Beitritt gesperrt. N: neuer Code.
    .brief = Gesperrt. N: neuer Code.
    .terse = Gesperrt. N: Code.
    .full = Fünfmal kam ein falscher Code, deshalb ist der Beitritt gesperrt. N erzeugt einen neuen Code.
net-knocking = Ist das { $name }? Entscheide mit G.
    .full = Ein anderer Computer will als { $name } herein und bekäme auch die verdeckten Karten. Entscheide mit G.
    .terse = G: Ist das { $name }?
net-claim = Alter Platz für { $name }? Entscheide mit G.
    .brief = Platz für { $name }? Entscheide mit G.
    .full = Ein Platz dieser Partie trägt den Namen { $name }, aber ich kenne den Computer dazu nicht. Mit G vergibst du ihn.
    .terse = G: Platz für { $name }?
net-claim-pending = Der Gastgeber prüft, ob das { $name } ist.
    .terse = Gastgeber prüft.

## From game to game

net-other-game = Anderes Spiel
net-other-seats = Andere Plätze
net-which-game = Was spielt ihr als Nächstes?
    .terse = Welches Spiel?
net-game-goes-on = Die Partie läuft wieder.
    .terse = Partie läuft.
net-seats-changed = Ein Gast fehlt. Prüfe die Plätze.
    .terse = Ein Gast fehlt.
# Follows net-seat-taken or net-seat-count.
net-seats-more = Noch etwas?
    .terse = Noch was?
net-seats-listening = Ohne Platz: { $items }.
net-seat-taken = Platz { $seat }: { $name }.
net-seat-count = Jetzt { $count } Plätze.
    .terse = { $count } Plätze.
net-rota-all-play-all = Turnier: Jeder gegen jeden
    .terse = Jeder mit jedem
net-rota-winner-stays = Turnier: Wer gewinnt, bleibt
    .terse = Sieger bleibt
net-rota-game = Turnier: Welches Spiel?
    .terse = Welches Spiel?
net-rota-needs-pair = Im Turnier spielen zwei Menschen.
    .terse = Nur zu zweit.
net-challenger = Als Nächstes spielt { $name }.
    .full = Wer gewinnt, spielt als Nächstes gegen { $name }.
    .terse = Dann { $name }.

## Standings

net-standings = Rangliste
net-rank-title = Rangliste: { $table }
    .terse = Rangliste
net-rank-tonight = Dieser Abend
net-rank-last-visit = Bei deinem letzten Besuch
    .terse = Letzter Besuch
net-rank-ever = Alle Abende
net-rank-evening = Abend vom { $day }.{ $month }.{ $year }
net-rank-txt = Als Text speichern
    .terse = Als Text
net-rank-csv = Als Tabelle speichern (CSV)
    .terse = Als Tabelle
net-rank-file = rangliste
net-rank-columns = Zeitraum Spiel Name Partien Siege Unentschieden Punkte
net-rank-none = Noch keine Partie ist beendet.
    .terse = Noch keine Partie.
net-rank-all-games = Alle Spiele
net-rank-game =
    { $game }, { $count ->
        [one] eine Partie
       *[other] { $count } Partien
    }:
    .terse = { $game }:
net-rank-wins =
    { $name }: { $won ->
        [0] kein Sieg
        [one] ein Sieg
       *[other] { $won } Siege
    }
net-rank-row =
    { net-rank-wins } in { $of ->
        [one] einer Partie
       *[other] { $of } Partien
    }
    .brief = { $name }: { $won } von { $of }
net-rank-drawn =
    { $row }, { $count ->
        [one] einmal
       *[other] { $count }-mal
    } unentschieden
    .brief = { $row }, { $count } remis
net-rank-points =
    { $row }, { $minus ->
        [yes] minus{ " " }
       *[no] { "" }
    }{ $count ->
        [one] ein Punkt
       *[other] { $count } Punkte
    }
net-rank-line = { $row }.
# What S adds: the games won at this table, whichever game they were.
net-score-games =
    { $count ->
        [one] Heute an diesem Tisch: eine Partie.
       *[other] Heute an diesem Tisch: { $count } Partien.
    }
    .terse =
        { $count ->
            [one] Heute eine Partie.
           *[other] Heute { $count } Partien.
        }
net-score = Davon gewonnen: { $items }.
    .terse = Heute: { $items }.
net-score-part =
    { $own ->
        [yes] du
       *[no] { $name }
    } { $wins }
    .full =
        { $own ->
            [yes] du
           *[no] { $name }
        } { $wins ->
            [0] keine
            [one] eine
           *[other] { $wins }
        }

## Comings and goings. $own is "yes" if $name is the listener.

net-happened-joined = { $name } ist da.
net-happened-listens = { $name } hört zu.
net-happened-removed = { $name } wurde entfernt.
    .terse = { $name } entfernt.
net-happened-dropped = { $name } ist offline.
    .full = Die Verbindung zu { $name } ist abgerissen.
net-happened-left = { $name } ist gegangen.
    .terse = { $name } ist weg.
net-happened-returned = { $name } ist wieder da.
    .terse = { $name } wieder da.
net-happened-replaced =
    { $own ->
        [yes] Der Computer hat dich vertreten.
       *[no] Der Computer vertritt { $name }.
    }
    .terse =
        { $own ->
            [yes] Ersatz zog für dich
           *[no] Ersatz für { $name }.
        }
# The same for someone who is connected.
net-happened-idle =
    Der Computer vertritt { $own ->
        [yes] dich
       *[no] { $name }
    }.
    .terse =
        Ersatz für { $own ->
            [yes] dich
           *[no] { $name }
        }.
net-happened-reclaimed =
    { $own ->
        [yes] Du spielst wieder selbst.
       *[no] { $name } spielt wieder selbst.
    }
    .terse =
        { $own ->
            [yes] Du spielst selbst.
           *[no] { $name } spielt selbst.
        }
net-happened-rematch =
    { $own ->
        [yes] Dein Wunsch ist angekommen.
       *[no] { $name } möchte noch eine Partie.
    }
    .terse =
        { $own ->
            [yes] Wunsch angekommen.
           *[no] { $name }: noch eine.
        }
net-happened-missing = { $name } fehlt.
net-happened-resting =
    { $own ->
        [yes] Du hörst nur zu.
       *[no] { $name } hört nur zu.
    }
net-happened-willing =
    { $own ->
        [yes] Du möchtest mitspielen.
       *[no] { $name } möchte mitspielen.
    }
    .terse =
        { $own ->
            [yes] Du willst spielen.
           *[no] { $name } will spielen.
        }
# $other had the seat before.
net-happened-seated =
    { $own ->
        [yes] Du bekommst
       *[no] { $name } bekommt
    } den Platz von { $other }.
    .brief = { $name } statt { $other }.
net-happened-filled =
    { $own ->
        [yes] Du bekommst
       *[no] { $name } bekommt
    } den freien Platz.
    .brief = { $name } spielt mit.
net-happened-computer = Der Computer übernimmt, als { $name }.
    .full = Der Computer übernimmt den Platz, unter dem Namen { $name }.
    .brief = Computer als { $name }.
net-happened-vacated = Der Platz von { $name } ist frei.
    .full = Der Platz von { $name } ist frei für den nächsten Gast.
    .terse = Ein Platz ist frei.
net-happened-moved = { $name } hat einen neuen Computer.
    .full = Der Gastgeber hat { $name } an einem neuen Computer hereingelassen.
    .terse = { $name }: neues Gerät.
net-happened-renamed = Mitspieler { $name } heißt jetzt { $other }.
    .full = Wer bisher als { $name } gespielt hat, heißt jetzt { $other }, denn der Name kommt zweimal vor.
    .terse = { $name } heißt { $other }.
net-happened-next = Als Nächstes: { $name } gegen { $other }.
    .terse = Dann { $name } gegen { $other }
net-happened-champion = { $name } gewinnt das Turnier.
    .terse = Turniersieg { $name }.
net-happened-co-champion = { $name } teilt sich den Turniersieg.
    .terse = Turniersieg { $name }.
# For the host, who can act on it.
net-absent-dropped = { $name } ist offline. Ersatz mit G.
    .terse = { $name } weg. G: Ersatz
    .full = Die Verbindung zu { $name } ist abgerissen. Warte, oder wähle mit G einen Ersatz.
net-absent-left = { $name } ist gegangen. Ersatz mit G.
    .terse = { $name } weg. G: Ersatz
    .full = { $name } hat den Tisch verlassen. Mit G wählst du einen Ersatz.
net-absent-missing = { $name } fehlt. Ersatz mit G.
    .terse = { $name } weg. G: Ersatz
    .full = { $name } hat einen Platz, ist aber offline. Mit G wählst du einen Ersatz.

## Chat

net-key-chat = Chat: schreiben oder nachlesen
    .terse = Chat
net-chat-question = Chat: Tippe, oder lies mit Eingabe.
    .terse = Chat: Dein Text?
    .full = Chat. Tippe deine Nachricht, dann Eingabe. Eingabe allein zeigt die bisherigen Nachrichten.
net-chat-label = Chat:
# The quotation marks keep a message from reading like a move.
net-chat-own = Du schreibst: { $text }
    .brief = Du: "{ $text }"
net-chat-said = { $name } schreibt: { $text }
    .brief = { $name }: "{ $text }"
net-chat-dropped = Nichts gesendet.
net-chat-empty = Noch keine Nachrichten.
    .terse = Keine Nachrichten.
# Stands for the name of a host who has not played yet, or for several.
net-host = Gastgeber

## Joining

net-which-table =
    { $resting ->
        [yes] Zuhören: An welchem Tisch?
       *[no] An welchen Tisch?
    }
    .terse =
        { $resting ->
            [yes] Wo zuhören?
           *[no] Welcher Tisch?
        }
net-of-which-table = { $what }: Welcher Tisch?
    .terse = Welcher Tisch?
net-table = { $table }
net-table-as = { $table }, als { $name }
    .terse = { $name }: { $table }
net-new-table = Neuer Tisch, mit Nummer oder Einladung
    .brief = Neuer Tisch
net-forget = Tisch vergessen
net-forget-facts = Danach brauchst du wieder den Code, und der Gastgeber muss dich hereinlassen.
net-forget-question = { $table } vergessen?
    .terse = Vergessen?
net-forget-yes = Ja, vergessen
net-forgotten = Vergessen.
net-not-open-why = { $table } ist noch nicht offen.
net-not-open = Ich warte auf den Tisch. Q bricht ab.
    .full = Ich warte und sage Bescheid, sobald er öffnet. Q bricht ab.
    .terse = Noch zu. Ich warte.
net-not-reached = Kein Vermittler erreichbar. Ich warte.
    .full = Kein Vermittler ist erreichbar. Bist du mit dem Internet verbunden? Ich versuche es weiter. Q bricht ab.
    .terse = Kein Vermittler.
net-open-now = Der Tisch ist jetzt offen.
    .terse = Tisch offen.
net-play-or-rest = Möchtest du mitspielen oder zuhören?
    .terse = Spielst du mit?
net-knocked-why = Der Tisch kennt { $name } von einem anderen Computer.
net-knocked = Der Gastgeber entscheidet. Q bricht ab.
    .full = Ich warte, bis der Gastgeber dich hereinlässt. Q bricht ab.
    .terse = Gastgeber prüft.
net-ask-table = Tischnummer, Einladung oder Adresse?
    .terse = Nummer oder Adresse
    .full = Tippe die Nummer oder die Adresse des Tisches, oder füge die Einladung ein. Dann Eingabe.
# $table is a number or an address, and $spoken the same for speech.
net-ask-last-table = Tisch? Eingabe nimmt { $table }.
    .brief = Eingabe: { $table }
    .full = Eingabe allein nimmt den Tisch vom letzten Mal: { $spoken }.
net-table-label = Tisch:
# $digits: how many were typed; 0 if it was something else. $wrong: too "few" or too "many".
net-bad-table =
    { $digits ->
        [0] Weder Nummer noch Adresse. Tippe neu.
        [one] Nur eine Ziffer. Nötig sind 6.
       *[other] { $digits } Ziffern. Nötig: 6, mit Code 12.
    }
    .terse = { net-bad-code.terse }
    .full =
        { $digits ->
            [0] Das ist weder eine Tischnummer noch eine Adresse. Eine Nummer hat sechs Ziffern. Eine Adresse besteht aus vier Zahlen mit Punkten dazwischen, Doppelpunkt und Port.
            [one] Das war nur eine Ziffer. Eine Nummer hat sechs, zusammen mit dem Code zwölf.
           *[other] Das waren { $digits } Ziffern. Eine Nummer hat sechs, zusammen mit dem Code zwölf.
        }
net-ask-name = Wie heißt du?
net-no-name = Das ist kein Name. Wie heißt du?
    .terse = Bitte deinen Namen.
net-ask-code = Code des Tisches?
    .full = Tippe den sechsstelligen Code, dann Eingabe.
net-code-label = Code:
net-bad-code =
    { $digits ->
        [0] Das ist kein Code. Er hat 6 Ziffern.
        [one] Nur eine Ziffer. Der Code hat 6.
       *[other] Das waren { $digits } Ziffern. Der Code hat 6.
    }
    .terse =
        { $wrong ->
            [few] Zu wenige Ziffern.
            [many] Zu viele Ziffern.
           *[other] Bitte 6 Ziffern.
        }
net-connecting = Ich verbinde. Q bricht ab.
    .terse = Moment. Q bricht ab
net-welcome = Willkommen: { $table }.
    .terse = Willkommen.
net-seated = Du sitzt am Tisch: { $game }.
    .terse = Am Tisch: { $game }.
net-listening = Du hörst am Tisch zu: { $game }.
    .brief = Du hörst zu: { $game }.
    .terse = Du hörst zu.
net-seated-keys = C öffnet den Chat, G zeigt die Gäste.
    .terse = C: Chat, G: Gäste

## Why joining failed. The lines of net-why come first; net-refusal is the question that follows.

net-why-code = Der Tisch hat den Code abgelehnt.
net-refusal-code = Falscher Code. Tippe ihn noch einmal.
    .terse = Falsch. Code?
net-why-locked =
    Fünfmal kam ein falscher Code.
    Bitte den Gastgeber um einen neuen.
net-refusal-locked = Tisch gesperrt. Neuer Code?
    .terse = Gesperrt. Code?
net-why-name = Der Tisch nimmt diesen Namen nicht an.
net-refusal-name = Name abgelehnt. Tippe einen anderen.
    .terse = Anderer Name?
net-why-taken = { $name } sitzt schon am Tisch.
net-refusal-taken = Name vergeben. Tippe einen anderen.
    .terse = Vergeben. Name?
net-why-crowded = An diesem Tisch ist für niemanden mehr Platz.
net-refusal-crowded = Der Tisch ist voll. Was nun?
    .terse = Tisch voll.
net-why-removed = Der Gastgeber hat dich oder diesen Computer entfernt.
net-refusal-removed = Du bist kein Mitglied mehr. Was nun?
    .terse = Kein Mitglied.
net-why-declined = Dieser Computer darf nicht als { $name } herein.
net-refusal-declined = Nicht hereingelassen. Was nun?
    .terse = Abgewiesen.
net-why-other-table =
    Dort antwortet nicht der Tisch, den du kennst.
    Er hat nichts von dir erfahren.
    Vielleicht hat der Gastgeber neu angefangen.
net-refusal-other-table = Das ist ein anderer Tisch. Was nun?
    .terse = Anderer Tisch.
net-why-broken = Der Tisch hat dein Programm nicht verstanden.
net-refusal-broken = Beitritt abgelehnt. Was nun?
    .terse = Beitritt abgelehnt.
net-why-closed = Der Gastgeber hat aufgehört.
net-refusal-closed = Der Tisch ist geschlossen. Was nun?
    .terse = Tisch geschlossen.
net-why-unknown-host = Kein Computer hat diesen Namen.
net-refusal-unknown-host = Adresse unbekannt. Was nun?
    .terse = Adresse unbekannt.
net-why-unreachable =
    Stimmen Adresse und Port?
    Ist der Tisch schon offen?
net-refusal-unreachable = Kein Tisch erreichbar. Was nun?
    .terse = Nicht erreichbar.
net-why-silent =
    Seid ihr im selben Netz?
    Lässt die Firewall des Gastgebers das Programm durch?
net-refusal-silent = Keine Antwort. Was nun?
    .terse = Keine Antwort.
net-why-no-table = Dort antwortet ein anderes Programm.
net-refusal-no-table = Das ist kein Tisch. Was nun?
    .terse = Das ist kein Tisch.
net-why-no-relay =
    Bist du mit dem Internet verbunden?
    Stimmt der Vermittler in den Einstellungen?
net-refusal-no-relay = Kein Vermittler erreichbar. Was nun?
    .terse = Kein Vermittler.
net-why-no-number =
    Stimmt die Nummer, und ist der Tisch offen?
    Nutzt ihr denselben Vermittler?
net-refusal-no-number = Kein Tisch mit dieser Nummer. Was nun?
    .terse = Nummer unbekannt.
net-why-broke-off = Der Vermittler kennt den Tisch, aber der antwortet nicht.
net-refusal-broke-off = Verbindung abgerissen. Was nun?
    .terse = Abgerissen.
net-why-older =
    Der Gastgeber hat eine ältere Version.
    { net-releases }
    Er muss sein Programm aktualisieren.
net-refusal-older = Version des Gastgebers zu alt. Was nun?
    .terse = Tischversion zu alt
net-why-newer =
    Der Gastgeber hat eine neuere Version.
    { net-releases }
    Bitte aktualisiere dein Programm.
net-refusal-newer = Deine Version ist zu alt. Was nun?
    .terse = Bitte aktualisieren
net-try-again = Noch einmal versuchen
    .terse = Noch einmal
net-try-elsewhere = Anderen Tisch angeben
    .terse = Anderer Tisch
net-try-home = Nur im Heimnetz spielen
    .terse = Nur Heimnetz
net-try-code = Mit einem Code neu beitreten
    .terse = Mit Code
net-try-no-more = Zurück

## A guest's connection

net-cut = Getrennt. Ich verbinde neu.
    .terse = Getrennt.
net-mended = Wieder verbunden.
net-delayed = Der Tisch antwortet noch nicht.
    .terse = Noch keine Antwort.
net-kept = Getrennt. Ich sende später.
    .terse = Ich sende später.
net-kept-for-start = Dein Zug wartet, bis es weitergeht.
    .terse = Dein Zug wartet.
net-move-under-way = Dein Zug ist schon unterwegs.
    .terse = Zug ist unterwegs.
net-too-fast = Zu schnell. Warte kurz.
    .terse = Zu schnell.
net-refused-stale = Zu spät, die Partie ist schon weiter.
    .brief = Zu spät.
net-refused-illegal = Der Zug gilt nicht.
net-refused-seat = Das ist nicht dein Platz.
    .terse = Nicht dein Platz.
net-refused-chat = Zu viele Nachrichten. Warte kurz.
    .terse = Chat zu schnell.

## Why a guest's evening ends

net-out-closed = Der Tisch wurde geschlossen.
    .terse = Tisch geschlossen.
net-out-removed = Der Gastgeber hat dich entfernt.
    .terse = Du wurdest entfernt
net-out-moved = Ein anderer Computer hat deinen Platz.
    .terse = Platz vergeben.
net-out-displaced = Du spielst in einem anderen Fenster.
    .terse = In anderem Fenster.
net-out-crowded = Der Tisch ist inzwischen voll.
    .terse = Tisch voll.
net-out-broken =
    Der Tisch hat dein Programm nicht verstanden.
    Die Verbindung ist beendet.
    .terse = Verbindung beendet.
net-out-other-table =
    Dort antwortet jetzt ein anderer Tisch.
    Tritt mit seinem Code wieder bei.
    .terse = Anderer Tisch.
net-untellable =
    Ein Zug dieser Partie lässt sich nicht ansagen.
    Einzelheiten stehen in der Datei fehler.log.
    Die Verbindung ist beendet.
    .terse = Verbindung beendet.
net-nonsense =
    Der Tisch sendet Unverständliches.
    Habt ihr dieselbe Version?
    Die Verbindung ist beendet.
    .terse = Verbindung beendet.
