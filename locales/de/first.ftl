### The first start. The display's width is not known yet, so each question takes at least 40 cells:
### the cursor then stands at its beginning, which every display shows. The first 40 make sense alone.

first-name = Wie heißt du? Zum Überspringen: Eingabe.
    .full = Wie heißt du? Tippe deinen Namen, dann Eingabe. Eingabe allein überspringt die Frage.
first-width = Zellen der Braillezeile? Oder Eingabe, wenn du keine hast.
    .full = Wie viele Zellen hat deine Braillezeile? Hast du keine, drücke nur Eingabe.
first-bad-width = Bitte eine Zahl von { $least } bis { $most }. Ohne Braillezeile drücke nur Eingabe.
