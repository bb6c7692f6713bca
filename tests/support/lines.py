"""Measures lines for real: in cells through liblouis, and aloud through espeak-ng."""

import re
import subprocess

_BRAILLE_TABLES = ("de-de-comp8.ctb", "de-g1.ctb")
# In "Schicht 1 Mitte", "Spalte 1 Reihe 2" and "Ben1 Eva2" the 1 is a label, and rightly "eins".
_ONE_BEFORE_A_NOUN = re.compile(r"(?<![\w:])1 (?!Mitte|Reihe )[A-ZÄÖÜ]")


def too_long(lines, width):
    """Those that leave no cell for the cursor in one of the tables, with their repetitions."""
    distinct, long = sorted(set(lines)), set()
    for table in _BRAILLE_TABLES:
        braille = _run(["lou_translate", "--forward", f"unicode.dis,{table}"], distinct)
        long |= {line for line, cells in zip(distinct, braille, strict=True) if len(cells) >= width}
    return [line for line in lines if line in long]


def misread(lines):
    """Those that espeak-ng reads as a time of day, with "Strich", or with "eins" before a noun."""
    suspects = sorted({line for line in lines if re.search(r"\d|-", line)})
    # A paragraph for each, closed by a word that marks its end in the output.
    marked = [f"{line}\n\nZyx.\n" for line in suspects]
    output = " | ".join(_run(["espeak-ng", "-v", "de", "-q", "--ipa", "--stdin"], marked))
    mark = _run(["espeak-ng", "-v", "de", "-q", "--ipa", "--stdin"], ["Zyx."])[0].strip()
    readings = re.sub("[ˈˌ]", "", output.replace(mark, "\n")).split("\n")[:-1]
    return [
        line
        for line, reading in zip(suspects, readings, strict=True)
        if re.search(r"\buːɾ\b|ʃtɾɪç", reading)  # noqa: RUF001
        or ("aɪns " in reading and _ONE_BEFORE_A_NOUN.search(line))  # noqa: RUF001
    ]


def _run(command, lines):
    text = "".join(f"{line}\n" for line in lines)
    result = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return result.stdout.splitlines()
