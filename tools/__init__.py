"""Tools for developers. The wheel holds none of them."""
