### A table shared over a network. "Gastgeber" is whoever opened it.
###
### A relay is a "Vermittler". Whoever has no seat "hört zu".
### News during a game is followed by whose turn it is, so keep it short.
### $name is a player's name as plain text. A message of several lines has one sentence on each.

## Opening a table

net-over-internet = Über das Internet
net-host-which-internet = Über das Internet: Welches Spiel?
    .terse = Internet: Spiel?
net-opening = Ich öffne den Tisch. Q bricht ab.
    .terse = Moment. Q bricht ab
net-opened = Der Tisch ist offen: { $game }.
    .brief = Tisch offen: { $game }.
net-opened-keys = G zeigt Gäste und Einladung. H hilft.
    .terse = G: Gäste, Einladung
# $address as it is typed. For speech, $host has net-dot in place of its dots.
net-address = Adresse: { $address }
    .full = Adresse: { $host }, Doppelpunkt { $port }
    .terse = { $address }
net-dot = Punkt
# Six digits: $apart with spaces between them, $together without.
net-number = Tisch: { $apart }
    .terse = Tisch: { $together }
net-code = Code: { $apart }
    .terse = Code: { $together }
net-code-locked = Gesperrt. N erzeugt einen neuen Code.
    .terse = Gesperrt. Drücke N.
net-not-locked = Der Beitritt ist nicht gesperrt.
net-code-changed = Ab jetzt gilt ein neuer Code.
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
net-unopened-forbidden =
    Wähle einen Port über 1024.
    Kein Tisch: Port { $port } ist gesperrt.
net-unopened-address =
    { $address } gehört nicht zu diesem Computer.
    Prüfe die Angabe bei --adresse.
    Kein Tisch: Die Adresse passt nicht.
net-table-closed = Der Tisch ist geschlossen.
net-relay-lost = Kein Vermittler. Ich versuche es weiter.
    .brief = Kein Vermittler erreichbar.
    .terse = Kein Vermittler.
    .full = Kein Vermittler ist mehr erreichbar. Ich versuche es weiter, und kein Zug geht verloren.
net-relay-back = Der Vermittler ist wieder da.
    .terse = Vermittler ist da.
net-visitor-older =
    Jemand mit älterer Version will herein.
    Der Gast muss aktualisieren.
net-visitor-newer =
    Jemand mit neuerer Version will herein.
    Bitte aktualisiere dein Programm.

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
net-public-no = Nein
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
net-close-question = Den Tisch für alle schließen?
    .terse = Tisch schließen?
net-close = Tisch schließen
net-leave-question = Den Tisch verlassen?
    .terse = Tisch verlassen?
net-help = Hilfe: Tasten vor dem Spiel
    .terse = Hilfe: Tasten
net-stay = Bleiben
net-leave = Tisch verlassen

## Key G: who is at the table, and what the host can decide

net-key-host = Gäste, Einladung und Code
net-key-unlock = Neuer Code nach einer Sperre
net-key-guest = Gäste: Wer ist am Tisch?
net-member-host = { $name }: Gastgeber.
net-member-computer = { $name }: Computer.
net-member-open = Ein Platz ist frei.
net-member-awaited = { $name }: noch nicht da.
    .terse = { $name }: fehlt.
net-member-here = { $name }: verbunden.
net-member-away = { $name }: nicht verbunden.
    .terse = { $name }: getrennt.
net-member-replaced = { $name }: vom Computer vertreten.
    .terse = { $name }: vertreten.
net-listener =
    { $away ->
        [yes] { $name }: ohne Platz, getrennt.
       *[no] { $name }: hört zu.
    }
net-name = { $name }
net-menu = Gäste: Was möchtest du tun?
    .terse = Gäste: Was tun?
net-carry-on = Nichts ändern
net-carrying-on = Es geht weiter.
net-replace = Computer spielt für { $name }
    .terse = { $name } vertreten
# Lets that player join from another computer.
net-release = Platz von { $name } freigeben
    .terse = { $name } freigeben
net-released = Der Platz von { $name } ist frei.
    .terse = Platz ist frei.
    .full = Der Platz von { $name } ist freigegeben. Jetzt genügen Name und Code.
net-new-code = Neuen Code erzeugen
    .terse = Neuer Code
net-rematch = Neue Partie beginnen
    .terse = Neue Partie
# These three name their keys themselves.
net-copy = E: Einladung kopieren
    .terse = E: Einladung
net-remove = J: Jemanden entfernen
    .terse = J: Entfernen
net-also-internet = I: Auch über das Internet öffnen
    .terse = I: Internet
net-remove-whom = Wen möchtest du entfernen?
    .terse = Wen entfernen?
net-remove-question = { $name } vom Tisch entfernen?
    .terse = { $name } entfernen?
net-remove-no = Nein
net-remove-yes = Ja, entfernen
net-locked = Beitritt gesperrt. N: neuer Code.
    .brief = Gesperrt. N: neuer Code.
    .terse = Gesperrt. Drücke N.
    .full = Fünfmal kam ein falscher Code, deshalb ist der Beitritt gesperrt. N erzeugt einen neuen Code.
net-missing = { $name } fehlt. G hilft.
    .full = { $name } hat einen Platz, ist aber nicht verbunden. Mit G kann der Computer einspringen.
net-knocking =
    Jemand will den Platz von { $name }.
    Es ist ein anderer Computer als zuvor.
    Mit G gibst du den Platz frei.

## From game to game

net-other-game = Anderes Spiel
net-other-seats = Andere Plätze
net-which-game = Was spielt ihr als Nächstes?
    .terse = Welches Spiel?
net-game-goes-on = Die Partie läuft wieder.
    .terse = Partie läuft.
net-seats-changed = Ein Gast fehlt. Prüfe die Plätze.
    .terse = Ein Gast fehlt.
net-seats-title = Welchen Platz änderst du?
    .terse = Welcher Platz?
# Follows net-seat-taken or net-seat-count.
net-seats-more = Noch etwas?
    .terse = Mehr?
net-seats-listening = Ohne Platz: { $items }.
net-seats-done = Fertig
net-seat-add = Platz hinzufügen
    .terse = Platz dazu
net-seat-computer = { $name }, Computer, { $level }
    .terse = { $name }, { $level }
net-seat-who = Wer bekommt Platz { $seat }?
    .terse = Platz { $seat }: Wer?
net-seat-drop = Niemand, Platz entfernen
    .terse = Niemand
net-seat-taken = Platz { $seat }: { $name }.
net-seat-count = Jetzt { $count } Plätze.
    .terse = { $count } Plätze.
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
net-happened-dropped = { $name } ist getrennt.
    .terse = { $name } getrennt.
    .full = Die Verbindung zu { $name } ist abgerissen.
net-happened-left = { $name } ist gegangen.
    .terse = { $name } ist weg.
net-happened-returned = { $name } ist wieder da.
    .terse = { $name } zurück.
net-happened-replaced =
    { $own ->
        [yes] Der Computer hat dich vertreten.
       *[no] Der Computer vertritt { $name }.
    }
    .terse =
        { $own ->
            [yes] Du warst vertreten.
           *[no] { $name } vertreten.
        }
# The host has let the computer play for a guest who is connected but does not move.
net-happened-idle =
    { $own ->
        [yes] Du wirst vertreten. Melde dich mit C.
       *[no] Der Computer vertritt { $name }.
    }
    .terse =
        { $own ->
            [yes] Vertreten. C hilft.
           *[no] { $name } vertreten.
        }
net-happened-reclaimed =
    { $own ->
        [yes] Du spielst wieder selbst.
       *[no] { $name } spielt wieder selbst.
    }
    .terse =
        { $own ->
            [yes] Du spielst wieder.
           *[no] { $name } spielt.
        }
net-happened-rematch =
    { $own ->
        [yes] Dein Wunsch ist angekommen.
       *[no] { $name } möchte noch eine Partie.
    }
    .terse =
        { $own ->
            [yes] Wunsch angekommen.
           *[no] { $name } will mehr.
        }
# The same news for the host, who can act on it.
net-absent-dropped = { $name } ist getrennt. G hilft.
    .brief = { $name } getrennt. G hilft.
    .terse = { $name } getrennt.
    .full = Die Verbindung zu { $name } ist abgerissen. Warte, oder lass mit G den Computer einspringen.
net-absent-left = { $name } ist gegangen. G hilft.
    .brief = { $name } ist weg. G hilft.
    .terse = { $name } ist weg.
    .full = { $name } hat den Tisch verlassen. G zeigt, was du tun kannst.

## Chat

net-key-chat = Chat: schreiben oder nachlesen
net-chat-question = Chat: Dein Text? Leer: der Verlauf.
    .terse = Chat: Dein Text?
    .full = Chat. Tippe deine Nachricht, dann Eingabe. Eingabe allein zeigt den Verlauf.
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

net-ask-table = Tischnummer, Einladung oder Adresse?
    .terse = Nummer, Adresse?
    .full = Tippe die Nummer oder die Adresse des Tisches, oder füge die Einladung ein. Dann Eingabe.
# $table is a number or an address, and $spoken the same for speech.
net-ask-last-table = Tisch? Eingabe nimmt { $table }.
    .brief = Eingabe: { $table }
    .full = Eingabe allein nimmt den Tisch vom letzten Mal: { $spoken }.
net-table-label = Tisch:
net-bad-table = Kein Tisch. Die Nummer hat 6 Ziffern.
    .terse = 6 Ziffern, bitte.
    .full = Das ist kein Tisch. Eine Nummer hat sechs Ziffern. Eine Adresse besteht aus vier Zahlen mit Punkten dazwischen, Doppelpunkt und Port.
net-ask-name = Wie heißt du?
net-ask-code = Code des Tisches?
    .full = Tippe den sechsstelligen Code, dann Eingabe.
net-code-label = Code:
net-bad-code = Der Code hat 6 Ziffern. Noch einmal.
    .terse = 6 Ziffern, bitte.
net-connecting = Ich verbinde. Q bricht ab.
    .terse = Moment. Q bricht ab
net-seated = Du sitzt am Tisch: { $game }.
net-listening = Du hörst am Tisch zu: { $game }.
    .brief = Du hörst zu: { $game }.
net-seated-keys = C öffnet den Chat.

## Why joining failed. The lines of net-why come first; net-refusal is the question that follows.

net-why-code = Der Tisch hat den Code abgelehnt.
net-refusal-code = Falscher Code. Tippe ihn noch einmal.
    .terse = Falscher Code. Neu:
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
net-why-stranger = Die freien Plätze gehören schon jemandem.
net-refusal-stranger = Kein Platz für { $name }. Wer bist du?
    .terse = Wer bist du?
net-i-am = Ich bin { $name }
net-why-full = Alle Plätze sind besetzt, aber du kannst zuhören.
net-refusal-full = Der Tisch ist voll. Mit 4 hörst du zu.
    .terse = Voll. 4: Zuhören.
net-why-crowded = Mehr Gäste passen nicht an einen Tisch.
net-refusal-crowded = Kein Platz zum Zuhören. Was nun?
    .terse = Kein Platz mehr.
net-why-removed = Der Gastgeber hat dich entfernt.
net-refusal-removed = Kein Platz für dich. Was nun?
    .terse = Kein Platz.
net-why-reserved =
    { $name } saß an einem anderen Computer.
    Der Gastgeber kann den Platz mit G freigeben.
net-refusal-reserved = Der Platz ist reserviert. Was nun?
    .terse = Platz reserviert.
net-why-released = Der Tisch kennt dich nicht.
net-refusal-released = Kein Platz für dich. Was nun?
    .terse = Kein Platz.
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
    Lässt die Firewall des Gastgebers das Spiel durch?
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
    Er muss sein Programm aktualisieren.
net-refusal-older = Version des Gastgebers zu alt. Was nun?
    .terse = Gastgeber veraltet.
net-why-newer =
    Der Gastgeber hat eine neuere Version.
    Bitte aktualisiere dein Programm.
net-refusal-newer = Deine Version ist zu alt. Was nun?
    .terse = Bitte aktualisieren
net-try-again = Noch einmal versuchen
    .terse = Noch einmal
net-try-elsewhere = Anderen Tisch angeben
    .terse = Anderer Tisch
net-try-home = Nur im Heimnetz spielen
    .terse = Nur Heimnetz
net-try-listening = Zuhören
net-try-no-more = Zurück

## A guest's connection

net-cut = Getrennt. Ich verbinde neu.
    .terse = Getrennt.
net-mended = Wieder verbunden.
net-delayed = Der Tisch antwortet noch nicht.
    .terse = Noch keine Antwort.
net-kept = Getrennt. Ich sende später.
    .terse = Ich sende später.
net-move-under-way = Dein Zug ist schon unterwegs.
    .terse = Zug ist unterwegs.
net-too-fast = Zu schnell. Warte kurz.
    .terse = Zu schnell.
net-refused-stale = Zu spät, das Spiel ist schon weiter.
    .brief = Zu spät.
net-refused-illegal = Der Zug gilt nicht.
net-refused-seat = Das ist nicht dein Platz.
    .terse = Nicht dein Platz.
net-refused-chat = Zu viele Nachrichten. Warte kurz.
    .terse = Chat zu schnell.

## Why a guest's evening ends

net-out-closed = Der Tisch wurde geschlossen.
net-out-removed = Der Gastgeber hat dich entfernt.
net-out-released = Dein Platz wurde neu vergeben.
net-out-broken = Der Tisch hat dein Programm nicht verstanden.
net-out-other-table =
    Unter der Adresse steht ein neuer Tisch.
    Tritt mit seinem Code wieder bei.
net-untellable =
    Ein Zug dieser Partie lässt sich nicht ansagen.
    Einzelheiten stehen in der Datei fehler.log.
    Die Verbindung ist beendet.
net-nonsense =
    Der Tisch sendet Unverständliches.
    Habt ihr dieselbe Version?
    Die Verbindung ist beendet.
