"""The day on which a scene was taken, from its metadata or its name."""

import re
from contextlib import suppress
from datetime import datetime

_YEAR = r"(?:19[7-9]\d|20\d\d)"
_FORMS = (
    (re.compile(rf"(?<!\d)({_YEAR})([-_.]?)(\d\d)\2(\d\d)(?:\d{{4}}|\d{{6}})?(?!\d)"), "%Y%m%d"),
    # Year and day of the year: in a Landsat scene id, a MODIS name and an HLS name.
    (re.compile(rf"(?i)L[COETM]\d{{7}}({_YEAR})(\d{{3}})[A-Z]{{3}}\d\d"), "%Y%j"),
    (re.compile(rf"(?i)[._](?:A|doy)({_YEAR})(\d{{3}})(?!\d)"), "%Y%j"),
    (re.compile(rf"(?<!\d)({_YEAR})(\d{{3}})T\d{{6}}"), "%Y%j"),
)


def date_in(text: str) -> str | None:
    """The first date in `text` that begins with its year, as `2020-07-01`; None if there is none.

    Products are named for the day of the observation first, and that of their processing second.
    """
    for pattern, form in _FORMS:
        for match in pattern.finditer(text):
            with suppress(ValueError):
                return (
                    datetime.strptime("".join(filter(str.isdigit, match.groups())), form).date().isoformat()
                )
    return None
