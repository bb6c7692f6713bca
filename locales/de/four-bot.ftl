### Vier Gewinnt: what a computer player admits.

# The level "meister" cannot load its exact search, and plays like the level "schwer".
four-bot-no-solver = Statt Meister spielt die Stufe schwer.
    .terse = Nur Stufe schwer.
    .full = Die genaue Suche der Stufe Meister lässt sich hier nicht laden. Der Computer spielt deshalb auf Stufe schwer.
