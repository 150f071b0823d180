"""Writes measured figures into a page of the docs."""

import re


def renew(page, name, text):
    """Replaces what stands between `<!-- name -->` and `<!-- end -->`."""
    block = re.compile(rf"(<!-- {name} -->\n).*?(<!-- end -->)", re.DOTALL)
    renewed, found = block.subn(lambda match: f"{match[1]}{text}\n{match[2]}", page.read_text())
    assert found == 1, f"{page} has no place for {name}"
    page.write_text(renewed)
