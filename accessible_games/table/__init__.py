"""The turn loop: who sits where, who thinks, and storing before announcing."""
