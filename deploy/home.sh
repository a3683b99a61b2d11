#!/bin/sh
# `make service`: runs this checkout as a systemd service of your own user.
# It reads the same .env and database as `make run` and every zkbot command, so no league is left behind.
set -eu

if ! grep -qs 'ZKBOT_TOKEN *= *.*[0-9]:' .env; then
    echo "A service reads only .env: save ZKBOT_TOKEN there first." >&2
    exit 1
fi
chmod 600 .env
.venv/bin/zkbot migrate  # Says here, and not only in the journal, why a start would be refused.

escaped() { printf %s "$1" | sed 's/%/%%/g'; }
units=${XDG_CONFIG_HOME:-$HOME/.config}/systemd/user
mkdir -p "$units"
cat > "$units/zkbot.service" <<UNIT
[Unit]
Description=Zelený král for Telegram

[Service]
WorkingDirectory=$(escaped "$PWD")
Environment="XDG_DATA_HOME=$(escaped "${XDG_DATA_HOME:-$HOME/.local/share}")"
ExecStart="$(escaped "$PWD")/.venv/bin/zkbot" run
Restart=on-failure
RestartSec=10
TimeoutStopSec=10
UMask=0077

[Install]
WantedBy=default.target
UNIT

systemctl --user daemon-reload
systemctl --user enable zkbot
systemctl --user restart zkbot
if ! loginctl enable-linger; then
    echo "The bot will stop when you log out, until you run: sudo loginctl enable-linger $(id -un)" >&2
    exit 1
fi
echo "The bot is starting, and will start at each boot. Its log: journalctl --user-unit zkbot"
