"""The side that joins a table at another computer."""
