"""The terminal: its keys and its screen."""
