"""Finds the rows that add up other rows, and would double a sum."""

import re
from collections import Counter

from values import is_missing, to_number

PLAIN_TOTAL = re.compile(r"(grand |sub[- ]?)?totals?:?|sum:?", re.IGNORECASE)
TOTAL_WORD = re.compile(
    r"\b((sub)?total(s|e|es)?|totaal|sum|suma|somme|\w*summe|(ins)?gesamt|overall|итого|всего)\b|[合总總小][计計]|^all\b",
    re.IGNORECASE,
)
STATISTIC = re.compile(r"(average|avg|mean|median|min(imum)?|max(imum)?|count)\b", re.IGNORECASE)


class Sums:
    """The sum of each column over some rows."""

    def __init__(self, rows=()):
        self.count, self.sums = 0, Counter()
        for numbers in rows:
            self.add(numbers)

    def add(self, numbers):
        self.count += 1
        self.sums.update(numbers)

    def rows_totalled_by(self, numbers, least_share):
        """The number of rows if enough of `numbers` are their sums, or else 0. Each row may be rounded to cents."""
        equal = [
            abs(number - self.sums[index]) <= (min(self.count, 10) / 200 if number % 1 else 0)
            for index, number in numbers.items()
            if number
        ]
        return self.count if any(equal) and sum(equal) >= least_share * len(equal) else 0


def without_totals(rows, decimal, keep, notes):
    """Leaves out the rows that are surely totals, except on the lines in `keep`, and notes each doubt."""
    parsed = [{i: n for i, cell in enumerate(row) if (n := to_number(cell, decimal)) is not None} for _, row in rows]
    labels = [
        [cell for i, cell in enumerate(row) if i not in numbers and not is_missing(cell)]
        for (_, row), numbers in zip(rows, parsed)
    ]
    usual_labels = max(map(len, labels), default=0)
    named = [next(filter(TOTAL_WORD.search, texts), None) for texts in labels]
    # A total may also stand first.
    below = Sums(numbers for numbers, name in zip(parsed[1:], named[1:]) if not name)
    kept, above, section = [], Sums(), Sums()

    for position, ((line, row), numbers, texts, name) in enumerate(zip(rows, parsed, labels, named)):
        spans = [above, section] if position else [below]
        totalled = max(span.rows_totalled_by(numbers, 0 if name else 0.5) for span in spans)
        is_last = position == len(rows) - 1
        is_unlabelled = not texts and not row[0]
        is_outer = is_last or position == 0

        if line not in keep:
            if (name and totalled) or (is_unlabelled and totalled > 1):
                notes.append(f"Line {line} is a total of other rows, and was left out. If it is data, pass --keep {line}.")
                section = Sums()
                continue
            if name and PLAIN_TOTAL.fullmatch(texts[0]) and (is_outer or len(texts) == 1):
                notes.append(
                    f'Line {line} is called "{name}" and was left out, but it is not the sum of the other rows. '
                    f"If it is data, pass --keep {line}."
                )
                section = Sums()
                continue
            has_gap = is_unlabelled or len(texts) < usual_labels
            looks_like_one = name or (is_unlabelled and is_last) or (texts and STATISTIC.match(texts[0]))
            if (totalled > 1 and (is_outer or has_gap)) or (numbers and looks_like_one and (is_last or has_gap)):
                doubt = "equals the sum of other rows" if totalled else "may be a total, though it does not add up"
                notes.append(f"Line {line} {doubt}, and was counted. If it is no data, pass --skip {line}.")
        kept.append((line, row))
        above.add(numbers)
        section.add(numbers)
    return kept
