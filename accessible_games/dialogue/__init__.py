"""How the program talks and listens. It knows no game and no device."""
