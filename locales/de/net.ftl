### A table shared over a network. "Gastgeber" is whoever opened it.
###
### News during a game is followed by whose turn it is, so keep its last line to about 24 cells.
### $name is a player's name as plain text. A message of several lines has one sentence on each.

## Opening a table

net-over-internet = Über das Internet
net-host-which-internet = Über das Internet: Welches Spiel?
net-opened = Der Tisch ist offen: { $game }.
net-opened-keys = G nennt Adresse und Code. H hilft.
# $address as it is typed. For speech, $host has net-dot in place of its dots.
net-address = Adresse: { $address }
    .full = Adresse: { $host }, Doppelpunkt { $port }
net-dot = Punkt
# $code: six digits with spaces between them.
net-code = Code: { $code }
net-code-locked = Gesperrt. Mach einen neuen Code.
net-no-network =
    Ich finde kein Heimnetz.
    Prüfe WLAN oder Netzwerkkabel.
    Der Tisch hört auf Port { $port }.
net-unopened-taken =
    Wähle mit --port einen anderen Port.
    Kein Tisch: Port { $port } ist belegt.
net-unopened-forbidden =
    Wähle einen Port über 1024.
    Kein Tisch: Port { $port } ist verboten.
net-unopened-address =
    { $address } gehört nicht zu diesem Computer.
    Prüfe die Angabe bei --adresse.
    Kein Tisch: Die Adresse passt nicht.
net-table-closed = Der Tisch ist geschlossen.

## The waiting room

# $count: how many guests are missing.
net-waiting =
    { $count ->
        [0] Es geht los.
        [one] Ein Gast fehlt noch.
       *[other] { $count } Gäste fehlen noch.
    }
net-waiting-for = { $name } fehlt noch.
# For a host who has no seat.
net-game-running = Die Gäste spielen.
net-game-over = Die Partie ist aus.
net-close-question = Den Tisch für alle schließen?
net-leave-question = Den Tisch verlassen?
net-help = Hilfe: Tasten vor dem Spiel
net-stay = Bleiben
net-leave = Tisch verlassen

## Key G: who is at the table, and what the host can decide

net-key-host = Gäste, Adresse und Code
net-key-guest = Gäste: wer ist verbunden?
net-member-host = { $name }: Gastgeber.
net-member-computer = { $name }: Computer.
net-member-open = Ein Platz ist frei.
net-member-awaited = { $name }: noch nicht da.
net-member-here = { $name }: verbunden.
net-member-away = { $name }: nicht verbunden.
net-member-replaced = { $name }: vom Computer vertreten.
net-menu = Gäste: Was möchtest du tun?
net-carry-on = Nichts ändern
net-carrying-on = Es geht weiter.
net-replace = Computer spielt für { $name }
# Lets that player join from another computer.
net-release = Platz von { $name } freigeben
net-released = Platz von { $name } ist frei.
    .full = Der Platz von { $name } ist freigegeben. Jetzt genügen Name und Code.
net-new-code = Neuen Code machen
net-next-game = Neue Partie beginnen
net-locked =
    Fünfmal kam ein falscher Code.
    Mit G machst du einen neuen.
    Beitritt gesperrt.
net-knocking =
    Jemand will den Platz von { $name }.
    Es ist ein anderer Computer als zuvor.
    Freigeben mit G.

## Comings and goings. $own is "yes" if $name is the listener.

net-happened-joined = { $name } ist da.
net-happened-dropped = { $name } ist getrennt.
    .full = Die Verbindung zu { $name } ist abgerissen.
net-happened-left = { $name } ist gegangen.
net-happened-returned = { $name } ist wieder da.
net-happened-replaced =
    { $own ->
        [yes] Der Computer sprang für dich ein.
       *[no] Computer spielt für { $name }.
    }
# The host has let the computer play for a guest who is connected but does not move.
net-happened-idle =
    { $own ->
        [yes] Du wirst vertreten. Melde dich mit C.
       *[no] Computer spielt für { $name }.
    }
net-happened-reclaimed =
    { $own ->
        [yes] Du spielst wieder selbst.
       *[no] { $name } spielt wieder selbst.
    }
net-happened-rematch =
    { $own ->
        [yes] Dein Wunsch ist angekommen.
       *[no] { $name } möchte noch eine Partie.
    }
# The same news for the host, who can act on it.
net-absent-dropped = { $name } ist getrennt. G hilft.
    .brief = { $name } getrennt. G hilft.
    .full = Die Verbindung zu { $name } ist abgerissen. Warte, oder lass mit G den Computer einspringen.
net-absent-left = { $name } ist gegangen. G hilft.
    .brief = { $name } ging. G hilft.
    .full = { $name } hat den Tisch verlassen. G zeigt, was du tun kannst.

## Chat

net-key-chat = Chat: schreiben oder nachlesen
net-chat-question = Chat: Text, oder Eingabe für Verlauf.
    .full = Chat. Tippe deine Nachricht, dann Eingabe. Eingabe allein zeigt den Verlauf.
net-chat-label = Chat:
net-chat-own = Du schreibst: { $text }
net-chat-said = { $name } schreibt: { $text }
# Follows a message that is too long to share the focus line.
net-chat-above = Chat von { $name }.
    .brief = Chat.
net-chat-dropped = Nichts gesendet.
net-chat-empty = Noch keine Nachrichten.
# Stands for the name of a host who has no seat, or several.
net-host = Gastgeber

## Joining

net-ask-address = Adresse des Tisches?
    .full = Tippe die Adresse, die der Gastgeber dir nennt, dann Eingabe.
net-address-label = Adresse:
net-bad-address = Keine Adresse. Muster: 10.0.0.2:7419
    .full = Das ist keine Adresse. Tippe vier Zahlen mit Punkten dazwischen, dann Doppelpunkt und Port.
net-ask-name = Wie heißt du?
net-ask-code = Code des Tisches?
    .full = Tippe den sechsstelligen Code, dann Eingabe.
net-code-label = Code:
net-bad-code = Der Code hat 6 Ziffern. Noch einmal.
net-connecting = Ich verbinde. Escape bricht ab.
net-seated = Du sitzt am Tisch: { $game }.
net-seated-keys = C ist der Chat.

## Why joining failed. The lines of net-why come first; net-refusal is the question that follows.

net-why-code = Der Tisch hat den Code abgelehnt.
net-refusal-code = Falscher Code. Tippe ihn noch einmal.
net-why-locked =
    Fünfmal kam ein falscher Code.
    Bitte den Gastgeber um einen neuen.
net-refusal-locked = Tisch gesperrt. Neuer Code?
net-why-name = Der Tisch nimmt diesen Namen nicht an.
net-refusal-name = Name abgelehnt. Tippe einen anderen.
net-why-taken = { $name } sitzt schon am Tisch.
net-refusal-taken = Name vergeben. Tippe einen anderen.
net-why-stranger = Die freien Plätze gehören schon jemandem.
net-refusal-stranger = Kein Platz für { $name }. Wer bist du?
net-i-am = Ich bin { $name }
net-why-full = Alle Plätze sind besetzt.
net-refusal-full = Der Tisch ist voll. Was nun?
net-why-reserved =
    { $name } saß an einem anderen Computer.
    Der Gastgeber kann den Platz mit G freigeben.
net-refusal-reserved = Der Platz ist reserviert. Was nun?
net-why-released = Der Tisch kennt dich nicht.
net-refusal-released = Kein Platz für dich. Was nun?
net-why-broken = Der Tisch hat dein Programm nicht verstanden.
net-refusal-broken = Beitritt abgelehnt. Was nun?
net-why-closed = Der Gastgeber hat aufgehört.
net-refusal-closed = Der Tisch ist geschlossen. Was nun?
net-why-unknown-host = Kein Computer hat diesen Namen.
net-refusal-unknown-host = Adresse unbekannt. Was nun?
net-why-unreachable =
    Stimmen Adresse und Port?
    Ist der Tisch schon offen?
net-refusal-unreachable = Kein Tisch erreichbar. Was nun?
net-why-silent =
    Seid ihr im selben Netz?
    Lässt die Firewall des Gastgebers das Spiel durch?
net-refusal-silent = Keine Antwort. Was nun?
net-why-no-table = Dort antwortet ein anderes Programm.
net-refusal-no-table = Das ist kein Tisch. Was nun?
net-why-older =
    Der Gastgeber hat eine ältere Version.
    Er muss sein Programm aktualisieren.
net-refusal-older = Versionen passen nicht. Was nun?
net-why-newer =
    Der Gastgeber hat eine neuere Version.
    Bitte aktualisiere dein Programm.
net-refusal-newer = Versionen passen nicht. Was nun?
net-try-again = Noch einmal versuchen
net-try-elsewhere = Andere Adresse tippen
net-give-up = Zurück

## A guest's connection

net-cut = Getrennt. Ich verbinde neu.
net-mended = Wieder verbunden.
net-delayed = Der Tisch braucht Zeit.
net-kept = Getrennt. Ich sende später.
net-too-fast = Zu schnell. Warte kurz.
net-refused-stale = Zu spät, der Stand ist neu.
net-refused-illegal = Der Zug gilt nicht.
net-refused-seat = Das ist nicht dein Platz.
net-refused-chat = Chat zu schnell. Warte kurz.

## Why a guest's game ends

net-out-closed = Der Gastgeber hat den Tisch geschlossen.
net-out-released = Dein Platz wurde neu vergeben.
net-out-broken = Der Tisch hat dein Programm nicht verstanden.
net-out-other-table =
    Unter der Adresse steht ein neuer Tisch.
    Tritt mit seinem Code wieder bei.
net-nonsense =
    Der Tisch sendet Unverständliches.
    Habt ihr dieselbe Version?
    Die Verbindung ist beendet.
