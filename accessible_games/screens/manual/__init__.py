"""The players' manual as one HTML file."""
