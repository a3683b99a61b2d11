"""The baseline: bare python-telegram-bot, with no database, that answers each tap and makes three edits.

With `lean` it uses `do_api_request` and plain dictionaries, as zkbot does, instead of the ordinary methods.
"""

import os
import sys
import warnings

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, Update
from telegram.ext import Application, CallbackQueryHandler, CommandHandler, ContextTypes

from zkbot.bot.backend import AiohttpRequest

_TABLE = """Nahoře: <b>🍃 zelená osma</b>
Na tahu: <b>Petr</b> (do 19:31:30)

▫️ Jana · 3 karty
▶️ Petr · 4 karty
▫️ Eva · 4 karty
▫️ Karel · 5 karet
Talón: 11 karet

{moves}

<i>Prázdná ruka není výhra. Kolo končí jen svrškem jako poslední kartou.</i>""".format(
    moves="\n".join(["Jana hraje 🔔 kulovou devítku"] * 7)
)
_CARDS = [["🍃 Sp", "❤️ 10", "❤️ K", "🌰 7"], ["Líznout"]]

# As large as a table, the next player's hand and the mover's.
SCREENS = (
    (_TABLE, [["Moje karty", "Hrát v soukromí"], ["Přisednout na příští kolo"]]),
    ("Nahoře: <b>🍃 zelená osma</b>\n👉 <b>Jsi na tahu.</b> Můžeš hrát: 🍃 Sp", _CARDS),
    ("Máš 4 karty. Počkej na svůj tah.", _CARDS),
)


def _markup(labels: list[list[str]], data: str) -> InlineKeyboardMarkup:
    return InlineKeyboardMarkup(
        [[InlineKeyboardButton(x, callback_data=data) for x in row] for row in labels]
    )


async def new(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    for text, labels in SCREENS:
        await update.effective_chat.send_message(text, "HTML", reply_markup=_markup(labels, "new"))


async def ordinary(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    query = update.callback_query
    await query.answer()
    for message_id, (text, labels) in enumerate(SCREENS, query.message.message_id):
        markup = _markup(labels, f"p:1:1:{query.id}")  # An unchanged message would be refused.
        await context.bot.edit_message_text(
            text, query.message.chat.id, message_id, parse_mode="HTML", reply_markup=markup
        )


async def lean(update: Update, context: ContextTypes.DEFAULT_TYPE) -> None:
    query = update.callback_query
    await context.bot.do_api_request("answerCallbackQuery", {"callback_query_id": query.id})
    for message_id, (text, labels) in enumerate(SCREENS, query.message.message_id):
        keyboard = [[{"text": x, "callback_data": f"p:1:1:{query.id}"} for x in row] for row in labels]
        where = {"chat_id": query.message.chat.id, "message_id": message_id}
        content = {"text": text, "parse_mode": "HTML", "reply_markup": {"inline_keyboard": keyboard}}
        await context.bot.do_api_request("editMessageText", where | content)


def main(variant: str) -> None:
    warnings.filterwarnings("ignore", "Please use 'Bot")
    builder = Application.builder().token(os.environ["ZKBOT_TOKEN"]).concurrent_updates(True).job_queue(None)
    builder.base_url(f"{os.environ['ZKBOT_API_URL']}/bot")
    app = builder.request(AiohttpRequest()).get_updates_request(AiohttpRequest()).build()
    app.add_handler(CommandHandler("new", new))
    app.add_handler(CallbackQueryHandler({"ordinary": ordinary, "lean": lean}[variant]))
    print("The baseline is running.", flush=True)
    app.run_polling()


if __name__ == "__main__":
    main(sys.argv[1])
