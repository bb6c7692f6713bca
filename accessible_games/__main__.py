"""Lets `python -m accessible_games` start the program."""

from accessible_games.cli import main

raise SystemExit(main())
