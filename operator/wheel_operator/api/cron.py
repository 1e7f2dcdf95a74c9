"""The type of a cron line, with rules that let the API server refuse what cronsim would.

The rules are regular expressions, because CEL's cost estimate has no bound for the parts of a split string.
"""

from typing import Annotated

from wheel_operator.api.schema import VALIDATIONS, Schema, length, matching

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_STEP = "(/0*[1-9][0-9]*)?"
_WEEKDAY = f"0*[0-7]|{'|'.join(_WEEKDAYS)}"

# The line with every name replaced by its number.
_IN_NUMBERS = "self.lowerAscii()" + "".join(
    f".replace('{name}', '{number}')" for number, name in (*enumerate(_MONTHS, 1), *enumerate(_WEEKDAYS))
)
# A range whose end has fewer tens than its start, or as many tens and fewer units.
_BACKWARDS = "|".join(
    [
        *(f"{tens}[0-9]-0*[0-{tens - 1}]?[0-9]" for tens in range(1, 6)),
        *(f"{tens}{units}-0*{tens}[0-{units - 1}]" for tens in ("", 1, 2, 3, 4, 5) for units in range(1, 10)),
    ]
)


def _rule(expression: str, message: str) -> Schema:
    """Make a rule that an unchanged value passes, so that a line stored without it blocks no later write."""
    check = {"rule": f"oldSelf.orValue('') == self || {expression}", "message": message, "optionalOldSelf": True}
    return Schema(**{VALIDATIONS: [check]})


def _list_of(term: str) -> str:
    return f"({term})(,({term}))*"


def _field(position: int, value: str, must_be: str, special: str = "") -> Schema:
    term = f"([*]|({value})(-({value}))?){_STEP}" + (f"|{special}" if special else "")
    return _rule(
        rf"!self.matches(r'^\s*(\S+\s+){{4}}\S+\s*$')"
        rf" || self.matches(r'(?i)^\s*(\S+\s+){{{position}}}{_list_of(term)}(\s|$)')",
        f"the {must_be}: give *, a value or a range, each with an optional /step of 1 or more, or a list of those",
    )


def _only(days: str, months: str) -> str:
    """Match a line that has no other days and months. A day of the week without * would add days of its own."""
    return rf"^\s*(\S+\s+){{2}}{_list_of(f'0*{days}([-/][^,[:space:]]+)?')}\s+{_list_of(f'0*({months})')}\s+[*]"


CronLine = Annotated[
    str,
    length(128),
    matching(
        r"(?i)^\s*(@(hourly|daily|midnight|weekly|monthly|yearly|annually)|[-0-9*,/]+(\s+[-0-9a-z*,/#]+){4})\s*$",
        'must be a cron line of five fields, such as "0 2 * * *", or a word such as @daily',
    ),
    _field(0, "0*[1-5]?[0-9]", "minute must be from 0 to 59"),
    _field(1, "0*(1?[0-9]|2[0-3])", "hour must be from 0 to 23"),
    _field(2, "0*([1-9]|[12][0-9]|3[01])", "day of the month must be from 1 to 31, L or LW", f"lw?{_STEP}"),
    _field(3, f"0*([1-9]|1[0-2])|{'|'.join(_MONTHS)}", "month must be from 1 to 12, or from jan to dec"),
    _field(
        4,
        _WEEKDAY,
        "day of the week must be from 0 to 7, from sun to sat, or written like 5L or fri#2",
        f"0*[0-7]l|({_WEEKDAY})#0*[1-5]",
    ),
    _rule(
        rf"!{_IN_NUMBERS}.matches(r'\b0*({_BACKWARDS})\b')",
        "has a range that runs backwards: write 22-2 as 22-23,0-2, and sat-sun as sat,sun",
    ),
    _rule(
        f"!{_IN_NUMBERS}.matches(r'{_only('3[01]', '2')}|{_only('31', '2|4|6|9|11')}')",
        "names a day that none of its months has: correct it, or write L for the last day of a month",
    ),
]
