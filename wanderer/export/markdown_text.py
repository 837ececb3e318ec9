"""Keeping text as text in Markdown."""

import re

# Markup in CommonMark, on GitHub or in Obsidian: anywhere, or only at the start of a line.
_MARKUP = re.compile(r"[\\`*_\[\]<>|#~$&^]|=(?==)|(?<==)=|%(?=%)|^[-+]|(?<=\d)[.)](?= |$)")


def escaped(text: str) -> str:
    def escape(found: re.Match[str]) -> str:
        opens_no_list = found[0] in ".)" and not text[: found.start()].isdigit()
        return found[0] if opens_no_list else f"\\{found[0]}"

    return _MARKUP.sub(escape, text)
