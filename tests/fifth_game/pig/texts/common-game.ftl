common-game-schwein = Schwein
