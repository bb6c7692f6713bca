### The question about the voice.

## In a terminal, at the first start. It is printed, and spoken by the program; a screen reader
## may read it as well, and then it is heard twice.

voice-question = Wie oft hörst du diese Frage?
    .terse = Wie oft gehört?
voice-once = Einmal
voice-twice = Zweimal
voice-braille = Ich lese nur Braille
    .terse = Nur Braille
# Before it, for JAWS in Windows Terminal.
voice-enter-first = Willkommen. Drücke Eingabe.
    .terse = Drücke Eingabe.

## In our own window, only on request.

voice-whether = Sollen Ansagen gesprochen werden?
    .terse = Ansagen sprechen?
voice-speak = Ja
voice-quiet = Nein, ich lese nur Braille
    .terse = Nur Braille
