"""A scripted player who knows only what a Czech hand shows."""

ON_TURN = "👉"


def hand_of(person, chat):
    """The newest hand that this person sees in the chat, or None."""
    private = chat is person.private
    for message in reversed(person.sees(chat)):
        if message.from_bot and (message.receiver or (private and _is_private_hand(message.text))):
            return message
    return None


def _is_private_hand(text):
    return "Nahoře:" in text or "Příště rozdává" in text or "LESNÍ" in text.partition("1. ")[0]


def next_tap(hand, chance):
    """The button to tap, or None off turn. Plays a card if one stands out, and keeps an ober for the end."""
    if ON_TURN not in hand.text:
        return None
    buttons = [button for row in hand.buttons for button in row]
    if any(button.label == "Zpět" for button in buttons):
        return chance.choice([button for button in buttons if len(button.label) <= 2])
    playable = [button for button in buttons if button.style == "success"]
    obers = sum("Sv" in button.label for button in buttons)
    spare = [
        button for button in playable if "Sv" not in button.label or obers > 1 or "LESNÍ" in button.label
    ]
    give_in = [button for button in buttons if button.style in ("primary", "danger")]
    cards = sum(button.label[0] in "🍃❤🔔🌰" for button in buttons)
    return chance.choice((playable if cards == 1 else spare) or give_in or playable)
