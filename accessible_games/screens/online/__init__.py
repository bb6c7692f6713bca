"""Opening and joining a shared table."""
