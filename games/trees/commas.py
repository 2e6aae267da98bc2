"""Finds a comma that may be part of a number, as in `[1,000, 2]` or `[0,5, 2]`.

>>> doubtful_comma("[10,200]"), doubtful_comma("[1,500, 2]")["numbers"]
(None, '1,500')
"""

import re

_NUMBER = r"[-+]?[0-9./]++%?"
_JOINED = re.compile(
    rf"(?P<before>,\s++(?:\w++ *+[:=] *+)?)?(?<![\w./])(?P<numbers>{_NUMBER}(?:,{_NUMBER})++)"
    r"(?=(?P<after>,\s++[^\]})])?)"
)
"""Numbers with no space after their commas, and any comma beside them that has one."""
_THOUSANDS = re.compile(r"[-+]?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]*)?")
_DECIMAL = re.compile(r"[-+]?[0-9.]+,[0-9]+")
_ZERO_AFTER_A_COMMA = re.compile(r"(?![-+]?0[0-9]).*?,0[0-9]")
"""Nobody writes a leaf as 000 or 05, unless all the leaves are padded."""


def doubtful_comma(text: str) -> re.Match[str] | None:
    """`text` has no comments or quoted names. The match's group `numbers` is what is in doubt.

    If no comma has a space after it, all commas separate leaves. If only some do, the others
    are ambiguous: they could be decimal commas or thousands separators.
    """
    runs = list(_JOINED.finditer(text))
    # In `[2,4,6]` the commas must separate leaves, so `3,12` in the same text is two leaves.
    may_be_decimals = all(_DECIMAL.fullmatch(run["numbers"]) for run in runs)
    for run in runs:
        like_one_number = may_be_decimals or _THOUSANDS.fullmatch(run["numbers"])
        if like_one_number and (run["before"] or run["after"]):
            return run
        if _ZERO_AFTER_A_COMMA.match(run["numbers"]):
            return run
    return None
