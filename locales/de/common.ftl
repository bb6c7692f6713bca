### What every part of the program needs. It is read at each start, so keep it small.
###
### A message's value is its short wording, for a braille display of 40 cells; .full is the
### sentence for speech; .brief says the same in fewer cells; .you, .you-full and .you-brief
### address $who as "du". docs/texts.md has the rules for writing them.

common-game-vier-gewinnt = Vier Gewinnt
common-game-domino = Domino
common-game-wackelturm = Wackelturm
common-game-skull = Skull & Roses

# Ends the focus line after the latest news.
common-turn = { $who } ist dran.
    .brief = { $who } dran.
    .you = Dein Zug.
    .you-full = Du bist dran.

## Series such as "A, B und C", built pair by pair

common-series-one = { $item }
common-series-comma = { $first }, { $second }
common-series-and = { $first } und { $second }
common-series-or = { $first } oder { $second }
# A further line of a long series.
common-series-more = Dann { $items }.
