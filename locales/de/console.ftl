### The window. This file is read at each start, so keep it small.

# The window's title, by which a screen reader names it.
console-title = accessible-games
# The last line in a window that would otherwise close before its message is read.
console-close = Eingabe schließt das Fenster.
