"""A game at a table, from its first announcement to its last menu."""
