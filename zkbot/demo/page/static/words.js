// The page's own words. Everything inside a message comes from the bot.

const WORDS = {
  cs: {
    tagline: "Ukázka: skutečný bot, místní náhrada Telegramu.",
    staysHere: "Nic neopouští tento počítač.",
    realLimits: "Limity Telegramu",
    limitsReal: "Platí: bot má ve skupině asi 20 zpráv a úprav za minutu, jako naostro.",
    limitsLifted: "Vypnuté: ukázka je rychlejší než hra ve skutečné skupině.",
    language: "Jazyk",
    phones: "Telefony",
    addPhone: "Přidat telefon",
    removePhone: "Odebrat telefon",
    offline: "Ukázka neběží. Až ji znovu spustíš, stránka se připojí sama.",
    chats: "Chaty",
    group: "skupina",
    private: "soukromý chat",
    commands: "Příkazy",
    noCommands: "Bot tu nenabízí žádné příkazy.",
    message: "Zpráva",
    send: "Odeslat",
    start: "Spustit bota",
    reply: "Odpovědět",
    cancelReply: "Zrušit odpověď",
    newest: "Na nejnovější zprávu",
    ephemeral: "Vidíš jen ty",
    picture: "Obrázek od bota",
    joins: "se přidává do skupiny",
    leaves: "odchází ze skupiny",
    groupChanged: "Změna ve skupině",
    closeApp: "Zpět do chatu",
    noAnswer: "Bot neodpovídá.",
    failed: "Nepovedlo se. Zkus to znovu.",
  },
  en: {
    tagline: "A demo: the real bot, with a local stand-in for Telegram.",
    staysHere: "Nothing leaves this computer.",
    realLimits: "Telegram's limits",
    limitsReal: "On: the bot gets about 20 messages and edits a minute in a group, as it would live.",
    limitsLifted: "Lifted: the demo is faster than play in a real group.",
    language: "Language",
    phones: "Phones",
    addPhone: "Add a phone",
    removePhone: "Remove a phone",
    offline: "The demo is not running. Start it again and this page will reconnect.",
    chats: "Chats",
    group: "group",
    private: "private chat",
    commands: "Commands",
    noCommands: "The bot offers no commands here.",
    message: "Message",
    send: "Send",
    start: "Start the bot",
    reply: "Reply",
    cancelReply: "Cancel the reply",
    newest: "Go to the newest message",
    ephemeral: "Only you see this",
    picture: "A picture from the bot",
    joins: "joins the group",
    leaves: "leaves the group",
    groupChanged: "The group has changed",
    closeApp: "Back to the chat",
    noAnswer: "The bot is not answering.",
    failed: "That did not work. Try again.",
  },
};

export function word(key) {
  return WORDS[document.documentElement.lang][key];
}

/** Fill in whatever names a word: data-text as its content, data-label as its name and tooltip. */
export function translate(root) {
  for (const node of root.querySelectorAll("[data-text]")) node.textContent = word(node.dataset.text);
  for (const node of root.querySelectorAll("[data-label]")) {
    const label = word(node.dataset.label);
    node.setAttribute("aria-label", label);
    if (node.matches("button")) node.title = label;
    if (node.matches("input")) node.placeholder = label;
  }
}
