"""The side that runs the rules and lets guests in."""
