"""Vier Gewinnt."""
