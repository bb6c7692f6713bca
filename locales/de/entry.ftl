### Typing and correcting a line of text.

entry-label-name = Name:
entry-label-number = Zahl:

## Spoken by the program's own voice. A screen reader tells these things by itself.

entry-space = Leerzeichen
# $text is a character, a word or "Leerzeichen". After a word, this line is printed too.
entry-deleted = { $text } gelöscht.
    .full = { $text } gelöscht
# The cursor has come behind the last character.
entry-end = Ende
# $character is the first of the entry.
entry-start = Anfang, { $character }
entry-empty = Noch nichts getippt.

## Refusals

entry-nothing-to-delete = Hier ist nichts zu löschen.
entry-nothing-pasted = Kein Text zum Einfügen da.
entry-too-long = Zu lang. Höchstens { $longest } Zeichen.
entry-way = Bitte tippen.
    .full = Tippe den Text, dann Eingabe. Escape oder Steuerung und G bricht ab.
entry-bad-number = Bitte eine Zahl von { $least } bis { $most }.
entry-name-empty = Der Name fehlt. Tippe einen Namen.
entry-name-long = Zu lang. Höchstens { $longest } Zeichen.
entry-name-unprintable = Unlesbare Zeichen. Tippe ihn neu.
entry-name-taken = Name vergeben. Tippe einen anderen.
