"""Drivers for keys, text, speech, braille and sound, one per file."""
