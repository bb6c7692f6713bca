### The program's own window on Windows.

window-nothing-selected = Nichts markiert. Beenden mit Alt F4.
    .terse = Nichts markiert.
window-font-size = Schriftgröße { $points }.
