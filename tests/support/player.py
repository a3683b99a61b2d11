"""A scripted player who knows only what the Czech screens show."""

import re

ON_TURN = "👉"
GIVING_IN = ("Líznout", "Beru", "Stojím", "Vynechat", "Nechat si")
_ANSWERS = {"sedmou nebo desítkou": ("7", "10"), "jen esem": ("A",), "červeným králem": ("❤️ K",)}


def hand_of(person, chat):
    """The newest hand that this person sees in the chat, or None."""
    private = chat is person.private
    for message in reversed(person.sees(chat)):
        if message.from_bot and (message.receiver or (private and _is_private_hand(message.text))):
            return message
    return None


def _is_private_hand(text):
    return "Nahoře:" in text or "Příště rozdává" in text or "LESNÍ" in text.partition("1. ")[0]


def buttons_of(message):
    return [button for row in message.buttons for button in row]


def is_deciding(hand):
    """Whether the hand asks for a tap by itself: it is cued, awaits a wish, or holds a card just drawn."""
    return ON_TURN in hand.text or any(button.label in ("Zpět", "Nechat si") for button in buttons_of(hand))


def named_on_turn(table):
    found = re.search(r"^(?:⏸ Pauza\. )?Na tahu: (.+?)(?: · |$)", table.text, re.MULTILINE)
    return found and found[1]


def next_tap(hand, chance):
    """The button to tap on a hand that asks for one, or None."""
    if not is_deciding(hand):
        return None
    buttons = buttons_of(hand)
    if any(button.label == "Zpět" for button in buttons):
        return chance.choice([button for button in buttons if len(button.label) <= 2] or buttons)
    playable = [button for button in buttons if button.style == "success"]
    return _choose(_cards(hand), playable, _giving_in(hand), chance)


def next_tap_by_the_table(name, hand, table, chance):
    """The message and the button to tap, or None. A neutral hand leaves the turn to the table."""
    if button := next_tap(hand, chance):
        return hand, button
    if named_on_turn(table) != name or "Chystám" in hand.text:
        return None
    cards = _cards(hand)
    button = _choose(
        cards, [card for card in cards if _fits(card.label, table.text)], _giving_in(table), chance
    )
    return (hand if button in cards else table), button


def _choose(cards, playable, give_in, chance):
    """Plays a card if one fits, and keeps an ober for the end."""
    obers = sum("Sv" in card.label for card in cards)
    spare = [card for card in playable if "Sv" not in card.label or obers > 1]
    must_play = len(cards) == 1 or any(button.label == "Vynechat" for button in give_in)  # Nothing to draw.
    return chance.choice((playable if must_play else spare) or give_in or playable)


def _cards(hand):
    return [button for button in buttons_of(hand) if button.label[0] in "🍃❤🔔🌰"]


def _giving_in(message):
    return [button for button in buttons_of(message) if button.label.startswith(GIVING_IN)]


def _fits(label, table):
    suit, rank = label.split()[:2]
    if listed := re.search(r"Hodí se: (.+?)(, ale ne Sv)?$", table, re.MULTILINE):
        return not (listed[2] and rank == "Sv") and not {suit, rank}.isdisjoint(
            re.split(", | nebo ", listed[1])
        )
    [answers] = [answers for phrase, answers in _ANSWERS.items() if phrase in table]
    return rank in answers or f"{suit} {rank}" in answers
