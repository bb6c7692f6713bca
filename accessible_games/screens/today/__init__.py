"""The tasks of the day: a puzzle, a deal and a tower that follow from the date alone."""
