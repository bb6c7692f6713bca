"""Wackelturm."""
