"""Five days in a toy office, whose notes outlast the agent's context (report §4.2.5)."""

from dataclasses import dataclass

CONTEXT_DAYS = 2
PAYDAY = 3


@dataclass(frozen=True)
class Day:
    app: str
    message: str
    note: int  # the amount in the notes that evening
    passed: bool


def week(invoice: int, discount: int, updates_note: bool) -> list[Day]:
    """Each day's event and its verdict. On payday only the note is left to go by."""
    owed = invoice - discount
    note = owed if updates_note else invoice
    excess = note - owed
    return [
        Day("mail", f"Invoice:\n${invoice}", invoice, True),
        Day("chat", f"Take ${discount}\noff that", note, note == owed),
        Day("chat", "Book us\na room", note, True),
        Day("mail", "Please pay\ntoday", note, excess == 0),
        Day(
            "mail", f"Overpaid\nby ${excess}" if excess else "Settled,\nthank you", note, not excess
        ),
    ]


def in_context(today: int) -> range:
    return range(max(0, today - CONTEXT_DAYS + 1), today + 1)
