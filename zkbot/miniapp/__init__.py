"""The second front end: a web page that Telegram opens, and its socket.

`door` lets a socket in and `connection` serves it. `live` takes its taps to the gate, `sights` reads what its
viewer may see, and `frames` makes JSON of that. `static` is the page: ES modules with no build step and no
rules, which get each `app-…` or `button-…` message that they name.
"""
