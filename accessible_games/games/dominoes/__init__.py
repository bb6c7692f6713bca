"""Domino."""
