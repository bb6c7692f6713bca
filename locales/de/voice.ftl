### The first-start question. It is printed, and spoken by the program; a screen reader may
### read it as well, and then it is heard twice.

voice-question = Wie oft hörst du diese Frage?
voice-once = Einmal
voice-twice = Zweimal
voice-braille = Ich lese nur Braille
