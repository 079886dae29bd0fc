"""Text for the formats that are XML."""

import re

_FORBIDDEN = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def for_xml(text: str) -> str:
    """Drop the characters that XML cannot hold even when escaped, such as YAML's `\\b`."""
    return _FORBIDDEN.sub("", text)
