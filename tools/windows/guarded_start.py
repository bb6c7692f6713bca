"""Goes into the download, where the launcher runs it.

The program reports its own errors. One that escapes it means that it could not even load, and
the launcher explains that in a way that does not vanish with the window.
"""

import sys
from importlib import import_module

DAMAGED_STATUS = 70

if __name__ == "__main__":
    try:
        import_module("packed_modules").install()
        from accessible_games.__main__ import main

        status = main()
    except Exception as error:
        print(repr(error), file=sys.stderr)  # For whoever is asked for help.
        status = DAMAGED_STATUS
    raise SystemExit(status)
