"""Puzzles: choosing them, and solving one at a table that is not stored."""
