"""Reads the numbers and dates of a column as people write them, and refuses to guess between two readings."""

import re
from datetime import datetime
from decimal import Decimal

MISSING = {"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"}
SYMBOLS = {"$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR"}
UNIT = re.compile(rf"[{''.join(SYMBOLS)}%]|\b({'|'.join(SYMBOLS.values())}|CHF)\b")
DECIMAL_MARKS = {"point": ".", "comma": ","}
DATE_FORMATS = ["%Y %m %d", "%Y %m", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y", "%b %Y", "%B %Y"]
DATE_ORDERS = {"day-first": ["%d %m %Y", "%d %m %y"], "month-first": ["%m %d %Y", "%m %d %y"]}


class Unreadable(Exception):
    """Its message tells the user what is wrong and what to do."""


def is_missing(text):
    return text.lower() in MISSING


def unit_of(text):
    """The code of an amount's currency, "%" or None."""
    unit = UNIT.search(text)
    return unit and SYMBOLS.get(unit[0], unit[0])


def to_number(text, convention):
    mark = DECIMAL_MARKS[convention]
    text = UNIT.sub("", text).replace("−", "-").strip()
    negative = re.fullmatch(r"\((.*)\)|-(.*)|(.*)-", text)
    digits = (negative.group(negative.lastindex) if negative else text.removeprefix("+")).strip()
    separator = rf"[{',' if mark == '.' else '.'}\s'’]"
    whole = rf"\d*|[1-9]\d{{0,2}}({separator}\d{{2,3}})*{separator}\d{{3}}"
    if not re.match(r"\D?\d", digits) or not re.fullmatch(rf"({whole})([{mark}]\d+)?([eE][-+]?\d{{1,2}})?", digits):
        return None
    number = Decimal(re.sub(separator, "", digits).replace(mark, "."))
    return -number if negative else number


def to_date(text, convention):
    day = re.sub(r"[T\s]\d{1,2}:\d\d.*|(?<=\d)(st|nd|rd|th)\b", "", text)
    if re.fullmatch(r"[\d\s]*|\d+[.,]\d+", day):
        return None
    words = " ".join(re.findall(r"[^\W_]+", day))
    for pattern in DATE_FORMATS + DATE_ORDERS[convention]:
        try:
            return datetime.strptime(words, pattern).date()
        except ValueError:
            continue
    return None


def fitting(cells, parse, conventions):
    """The conventions under which every one of the (line, text) cells can be read."""
    return [each for each in conventions if all(parse(text, each) is not None for _, text in cells)]


def read_cells(cells, parse, conventions, flag):
    """Each line's value, or None if the cells are not of this kind."""
    readings = {each: {line: parse(text, each) for line, text in cells} for each in fitting(cells, parse, conventions)}
    if not readings:
        return None
    first, *others = readings.values()
    for line, text in cells:
        if others and others[0][line] != first[line]:
            choices = " or ".join(f"{flag} {each}" for each in readings)
            raise Unreadable(f'Line {line}: "{text}" may be {first[line]} or {others[0][line]}. Pass {choices}.')
    return first


def decimal_conventions(columns):
    """One column that can be read in only one way settles it for the file."""
    fits = [fitting(cells, to_number, DECIMAL_MARKS) for cells in columns]
    certain = {fit[0] for fit in fits if len(fit) == 1}
    return list(certain) if len(certain) == 1 else list(DECIMAL_MARKS)
