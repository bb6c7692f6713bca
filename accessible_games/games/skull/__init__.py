"""Skull & Roses."""
