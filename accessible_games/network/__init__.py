"""Hosting and joining a table."""
