"""Prints a CSV file's columns, or totals by one of them, as JSON."""

import argparse
import json
import re
import sys
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from decimal import Decimal

from table import read_table
from total_rows import without_totals
from values import (
    DATE_ORDERS,
    DECIMAL_MARKS,
    UNIT,
    Unreadable,
    decimal_conventions,
    is_missing,
    read_cells,
    to_date,
    to_number,
    unit_of,
)

MOST_GROUPS = 50
MOST_NOTES_OF_A_KIND = 5


@dataclass
class Column:
    name: str
    type: str
    values: dict  # By line, without the missing ones.
    units: dict = field(default_factory=dict)  # Of numbers, by line.


def non_numbers(cells, decimals):
    return min(([cell for cell in cells if to_number(cell[1], each) is None] for each in decimals), key=len)


def merge_spellings(name, cells, notes):
    """Spellings that differ only in case, spacing or a final full stop become the commonest of them."""
    commonest, merged = {}, {}
    for text, _ in Counter(text for _, text in cells).most_common():
        merged[text] = commonest.setdefault(" ".join(text.casefold().rstrip(".").split()), text)
        if merged[text] != text:
            notes.append(f'In {name}, "{text}" counts as "{merged[text]}".')
    return {line: merged[text] for line, text in cells}


def present(cells):
    """NA or a dash is a gap among numbers and dates. Among labels it is a label."""
    return [(line, text) for line, text in cells if not is_missing(text)]


def read_numbers(name, cells, decimals):
    cells = present(cells)
    numbers = read_cells(cells, to_number, decimals, "--decimal")
    units = {line: unit_of(text) for line, text in cells}
    # A bare number beside dollars is dollars, but 0.05 beside 5% is in another unit.
    bare = "plain numbers" if "%" in units.values() else None
    return numbers and Column(name, "number", numbers, {line: unit or bare for line, unit in units.items()})


def read_labels(name, cells, orders, notes):
    """Dates, or else text as it is typed: 007 is not 7, nor 1.10 the same as 1.1."""
    if dates := read_cells(present(cells), to_date, orders, "--dates"):
        for line, text in [cell for cell in present(cells) if not re.search(r"\d{4}", cell[1])][:1]:
            notes.append(f'In {name}, "{text}" was read as {dates[line]}. If it is no date, pass --dates none.')
        return Column(name, "date", dates)
    return Column(name, "text", merge_spellings(name, cells, notes))


def read_column(name, cells, decimals, orders, notes):
    is_code = any(re.fullmatch(r"0\d+|\d{16,}", text) for _, text in cells)
    if not is_code and (numbers := read_numbers(name, cells, decimals)):
        return numbers
    column = read_labels(name, cells, orders, notes)
    strays = non_numbers(present(cells), decimals)
    if column.type == "text" and 0 < len(strays) < len(present(cells)) / 2:
        notes.append(f'{name} is mostly numbers, but counts as text: line {strays[0][0]} has "{strays[0][1]}".')
    return column


def mixed_units(column, lines):
    """Says which units keep these lines from being added up, if any do."""
    first_lines = {}
    for line in lines:
        if unit := column.units.get(line):
            first_lines.setdefault(unit, line)
    if len(first_lines) < 2:
        return None
    return f"{column.name} mixes " + " and ".join(f"{unit} (line {line})" for unit, line in first_lines.items())


def note_currency_columns(names, cells, notes):
    for name, column in zip(names, cells):
        found = sorted({text for _, text in present(column)})
        is_currency = re.search(r"currenc|\bccy\b", name, re.IGNORECASE) or all(map(UNIT.fullmatch, found))
        if is_currency and len(found) > 1:
            notes.append(f'Rows differ in {name} ({", ".join(found[:5])}), so sums of money may mix them. Use --by "{name}".')


def describe(column, row_count, notes):
    values = list(column.values.values())
    facts = {"name": column.name, "type": column.type, "missing": row_count - len(values)}
    if column.type == "text":
        counts = Counter(values)
        return facts | {"distinct": len(counts), "commonest": [value for value, _ in counts.most_common(3)]}
    if mixture := mixed_units(column, column.values):
        notes.append(f"{mixture}, so it has no range, sum or mean.")
        return facts
    facts |= {"min": min(values), "max": max(values)}
    if column.type == "number":
        facts |= {"sum": sum(values), "mean": round(float(sum(values)) / len(values), 4)}
    return facts


def find_column(names, name):
    matches = [index for index, each in enumerate(names) if each.casefold() == name.strip().casefold()]
    if len(matches) != 1:
        problem = "Several columns are" if matches else "No column is"
        raise Unreadable(f'{problem} named "{name}". The columns are: {", ".join(names)}.')
    return matches[0]


def read_amounts(name, cells, decimals):
    if numbers := read_numbers(name, cells, decimals):
        return numbers
    strays = non_numbers(present(cells), decimals)
    problem = f'is not all numbers. Line {strays[0][0]} has "{strays[0][1]}"' if strays else "has no values"
    raise Unreadable(f'The column "{name}" cannot be summed, as it {problem}.')


def totals(lines, by, amounts, notes):
    groups = defaultdict(list)
    for line in lines:
        value = by.values.get(line, "(missing)")
        groups[f"{value:%Y-%m}" if by.type == "date" and line in by.values else value].append(line)
    if amounts and len(amounts.values) < len(lines):
        notes.append(f"Rows with no {amounts.name}, which add nothing: {len(lines) - len(amounts.values)}.")

    def add_up(group):
        if not amounts:
            return len(group)
        if mixture := mixed_units(amounts, group):
            raise Unreadable(f"{mixture}, which cannot be added. Convert them, or group by a column that keeps them apart.")
        return sum(amounts.values.get(line, 0) for line in group)

    ordered = sorted(groups.items(), key=lambda group: (0 if by.type == "date" else -add_up(group[1]), group[0]))
    if len(ordered) > MOST_GROUPS:
        rest = ordered[MOST_GROUPS - 1 :]
        ordered[MOST_GROUPS - 1 :] = [(f"({len(rest)} others)", [line for _, group in rest for line in group])]
    if mixture := amounts and mixed_units(amounts, lines):
        notes.append(f"{mixture}, so the values cannot be compared and have no total.")
    return {
        "labels": [label for label, _ in ordered],
        "values": [add_up(group) for _, group in ordered],
        "total": None if mixture else add_up(lines),
    }


def shorten(notes):
    """Keeps a few notes of each wording, so that many of one kind cannot crowd out another."""
    kinds = defaultdict(list)
    for note in notes:
        kinds[re.sub(r'\d+|".*"', "", note)].append(note)
    for kind in kinds.values():
        if len(kind) > MOST_NOTES_OF_A_KIND:
            kind[MOST_NOTES_OF_A_KIND:] = [f"And {len(kind) - MOST_NOTES_OF_A_KIND} more like that."]
    return [note for kind in kinds.values() for note in kind]


def summarize(options):
    names, rows, layout_notes = read_table(options.file, options.encoding)
    by, summed = (name and find_column(names, name) for name in (options.by, options.sum))
    notes = []

    def columns_of(rows):
        return [[(line, row[index]) for line, row in rows if row[index]] for index in range(len(names))]

    rows = [(line, row) for line, row in rows if line not in options.skip]
    # A label such as version 1.10 says nothing of how the amounts are written.
    evidence = [present(cells) for index, cells in enumerate(columns_of(rows)) if index != by or index == summed]
    decimals = [options.decimal] if options.decimal else decimal_conventions(evidence)
    orders = [order for order in DATE_ORDERS if options.dates in (None, order)]
    rows = without_totals(rows, decimals[0], options.keep, notes)
    cells = columns_of(rows)

    amounts = read_amounts(names[summed], cells[summed], decimals) if options.sum else None
    if amounts or not options.by:
        note_currency_columns(names, cells, notes)
    if options.by:
        summary = totals([line for line, _ in rows], read_labels(names[by], cells[by], orders, notes), amounts, notes)
    else:
        shown = [amounts] if amounts else [read_column(*each, decimals, orders, notes) for each in zip(names, cells)]
        summary = {"columns": [describe(each, len(rows), notes) for each in shown]}

    return {"rows": len(rows), **summary, "notes": shorten(layout_notes + notes)}


def to_json(value):
    if not isinstance(value, Decimal):
        return value.isoformat()
    return int(value) if value == value.to_integral_value() else float(value)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file")
    parser.add_argument("--by", metavar="COLUMN", help="group by this column; dates are grouped by month")
    parser.add_argument("--sum", metavar="COLUMN", help="add up this column (default: count the rows)")
    parser.add_argument("--decimal", choices=DECIMAL_MARKS, help="what 1.234 and 1,234 mean")
    parser.add_argument("--dates", choices=[*DATE_ORDERS, "none"], help="what 01/02/2025 means")
    lines = {"metavar": "LINE", "type": int, "action": "append", "default": []}
    parser.add_argument("--keep", help="count this line, though it looks like a total", **lines)
    parser.add_argument("--skip", help="leave this line out", **lines)
    parser.add_argument("--encoding", default="utf-8-sig")
    try:
        print(json.dumps(summarize(parser.parse_args()), default=to_json))
    except Unreadable as problem:
        sys.exit(str(problem))


if __name__ == "__main__":
    main()
