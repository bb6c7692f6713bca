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
    .terse = Noch kein Text.

## Refusals

entry-nothing-to-delete = Hier ist nichts zu löschen.
    .terse = Nichts zu löschen.
entry-nothing-pasted = Kein Text zum Einfügen da.
    .terse = Nichts eingefügt.
entry-too-long = Zu lang. Höchstens { $longest } Zeichen.
    .terse = Nur { $longest } Zeichen.
entry-way = Bitte tippen.
    .full = Tippe den Text, dann Eingabe. Escape oder Steuerung G bricht ab.
    .terse = Tippe.
entry-bad-number = Bitte eine Zahl von { $least } bis { $most }.
    .terse = Nur { $least } bis { $most }.
entry-name-empty = Der Name fehlt. Tippe einen Namen.
    .terse = Tippe einen Namen.
entry-name-long = Zu lang. Höchstens { $longest } Zeichen.
    .terse = Nur { $longest } Zeichen.
entry-name-unprintable = Unlesbare Zeichen. Tippe den Namen neu.
    .terse = Unlesbar. Name?
entry-name-taken = Name vergeben. Tippe einen anderen.
    .terse = Vergeben. Name?
