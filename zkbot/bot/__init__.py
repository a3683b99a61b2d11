"""All that touches Telegram: updates in, toasts and screens out."""
