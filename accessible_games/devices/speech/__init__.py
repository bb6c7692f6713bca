"""The speech channels, of which exactly one speaks."""
