"""A regular package, since fast-diff-match-patch installs one of this name that would win."""
