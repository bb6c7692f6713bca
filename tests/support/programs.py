"""System programs that tests need."""

import os
import shutil

import pytest


def missing(reason):
    """Skip the test. CI installs everything, so there the gap is a failure."""
    if os.environ.get("CI"):
        pytest.fail(reason)
    pytest.skip(reason)


def require(*programs):
    for program in programs:
        if shutil.which(program) is None:
            missing(f"{program} is not installed")
