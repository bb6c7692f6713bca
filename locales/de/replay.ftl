### Stepping through a finished game.

replay-how = Eingabe: vor. Z: zurück. H: Hilfe.
    .full = Eingabe geht einen Zug vor, Z einen zurück. H ist die Hilfe.
    .terse = Vor mit Eingabe.
replay-place = Zug { $number } von { $last }.
    .brief = Zug { $number }.
replay-next = Nächster Zug
replay-back = Voriger Zug
replay-start = Zum Anfang
replay-end = Zum Ende
replay-far-back = Zehn Züge zurück
    .terse = 10 zurück
replay-far-on = Zehn Züge vor
    .terse = 10 vor
