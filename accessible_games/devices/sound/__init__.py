"""Short sounds, made and played in a child process."""
