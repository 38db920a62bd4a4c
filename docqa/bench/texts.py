"""Prompts to time a model with."""

import itertools
import secrets

CLAUSE = (
    "The Supplier shall deliver the goods to the Customer's warehouse within thirty days of receiving a written order. "
    "Each delivery must come with a note that states the order number, the type and quantity of the goods, and any "
    "special instructions for storing them. The Customer shall inspect the goods within five working days of delivery, "
    "and shall tell the Supplier in writing of any damage or shortage. If no such notice is given, the goods are "
    "treated as accepted. The Supplier shall repair or replace faulty goods at its own cost, and shall collect them "
    "from the warehouse at a time agreed by both parties. Risk in the goods passes to the Customer when they have been "
    "unloaded, but ownership passes only when the Supplier has been paid in full. The Customer shall pay each invoice "
    "within thirty days of its date, by transfer to the bank account named on it. Late payments bear interest at four "
    "per cent a year, counted daily from the due date until the day of payment. Neither party is liable for a delay "
    "caused by events beyond its reasonable control, such as fire, flood or the closure of a port, provided that it "
    "tells the other party promptly and does what it can to limit the delay. If such an event lasts for more than "
    "ninety days, either party may end this agreement by written notice. Ending the agreement does not affect any "
    "right that has already arisen, including the right to be paid for goods delivered within thirty days before the "
    "end."
)


def unseen(words: int) -> str:
    """A request for a long reply, after about this many words. It opens in a way that no cache has met."""
    notes = " ".join(itertools.islice(itertools.cycle(CLAUSE.split()), words))
    return f"{secrets.token_hex(3)} {notes}\n\nNow write a long story about a lighthouse keeper."


def repeat(text: str) -> str:
    return f"{text}\n\nRepeat the text above, word for word."
