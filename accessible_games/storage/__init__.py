"""What outlasts the program: the settings file and the game database."""
