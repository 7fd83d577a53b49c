"""Finds the table in a CSV file that may have a title, a footer and empty rows around it."""

import csv
import io
import re
import unicodedata
from collections import Counter
from itertools import islice
from pathlib import Path

from values import DECIMAL_MARKS, Unreadable, to_number


def read_text(path, encoding):
    try:
        text = Path(path).read_text(encoding=encoding)
    except OSError as error:
        raise Unreadable(f"{path} cannot be read: {error.strerror}.") from error
    except (UnicodeError, LookupError) as error:
        raise Unreadable(f"{path} is not {encoding} text. Pass --encoding, such as cp1252 or utf-16.") from error
    if "\0" in text:
        raise Unreadable(f"{path} is not {encoding} text. Save it as CSV, or pass --encoding, such as utf-16-le.")
    return text


def tidy(cell):
    """Folds full-width characters and fixed spaces. NFKC on the whole cell would also make 102 of 10²."""
    folded = re.sub(r"[\s\uff00-\uffef]+", lambda run: unicodedata.normalize("NFKC", run[0]), cell)
    return unicodedata.normalize("NFC", folded).strip()


def filled_rows(text, delimiter, strict=False):
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for row in reader:
            cells = [tidy(cell) for cell in row]
            if any(cells):
                yield reader.line_num, cells
    except csv.Error as error:
        raise Unreadable(f"Line {reader.line_num} is not valid CSV ({error}). Check the quotes up to there.") from error


def find_delimiter(text):
    """The one that splits most rows into the same number of cells."""

    def evenness(delimiter):
        widths = Counter(len(row) for _, row in islice(filled_rows(text[:65536], delimiter), 50) if len(row) > 1)
        return max(((count, width) for width, count in widths.items()), default=(0, 0))

    return max(",;\t|", key=evenness)


def filled(row):
    return sum(1 for cell in row if cell)


def read_table(path, encoding):
    """Gives the column names, the rows as (line, cells), and notes on what was left out."""
    text = read_text(path, encoding)
    rows = list(filled_rows(text, find_delimiter(text), strict=True))
    if not rows:
        raise Unreadable(f"{path} is empty.")
    width = max(filled(row) for _, row in rows)

    def is_table_row(row):
        return filled(row) > width / 2 and not row[0].startswith("# ")

    start = next((index for index, (_, row) in enumerate(rows) if is_table_row(row)), 0)
    notes = [f"Line {line} is above the header, and was left out." for line, _ in rows[:start]]
    header, body = rows[start][1], []
    if any(to_number(cell, each) is not None for cell in header for each in DECIMAL_MARKS):
        notes.append(f"Line {rows[start][0]} was taken for the header, though it holds numbers. If it is data, add a header.")
    last = max((line for line, row in rows if filled(row) > 1), default=0)
    for line, row in rows[start + 1 :]:
        is_units = not body and all(re.fullmatch(r"|[-$€£¥%]|[(\[]\D*[)\]]", cell) for cell in row)
        if is_units or row == header or (width > 2 and line > last):
            notes.append(f"Line {line} is a row of units, a second header or a footer, and was left out.")
        elif any(row[len(header) :]):
            raise Unreadable(f"Line {line} has {len(row)} cells, and the header {len(header)}. Check its quotes.")
        else:
            if len(row) < len(header) and any(header[len(row) :]):
                notes.append(f"Line {line} has only {len(row)} cells. The rest count as missing.")
            body.append((line, (row + [""] * len(header))[: len(header)]))

    used = [index for index, name in enumerate(header) if name or any(row[index] for _, row in body)]
    names = [header[index] or f"column {index + 1}" for index in used]
    return names, [(line, [row[index] for index in used]) for line, row in body], notes
