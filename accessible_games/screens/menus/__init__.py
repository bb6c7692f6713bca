"""The menus around the games."""
