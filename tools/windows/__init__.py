"""Builds the Windows download on Linux. See docs/windows.md."""
