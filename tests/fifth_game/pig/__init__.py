"""Schwein: roll as long as you dare. A one costs the turn's points and a life."""
