"""The engine words its errors for the command; the extension passes each through here."""

import re


def reworded(message: bytes) -> str:
    """Names keywords in place of flags, and drops the line number that every list or one-line board would get."""
    text = message.decode(errors="replace")
    text = re.sub(r"^(goal: )?line 1: ", r"\1", text)
    text = re.sub(r"(?<=give )--(size|blank)\b(?! \d)", r"Board(..., \1=...)", text)
    text = re.sub(r"--(size|notation) (\d+x\d+|number)", r'\1="\2"', text)
    return re.sub(r"--(size|blank|goal)\b", r"\1", text)
