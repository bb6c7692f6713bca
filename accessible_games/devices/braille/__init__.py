"""The direct way to a display, through BRLTTY's BrlAPI."""
