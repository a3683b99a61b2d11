"""Passes each event to the parts of the cup that react to it."""

from zkbot.games.core.reactions import Reactions
from zkbot.games.cup import ending, keeping, online, stages, withdrawing

listen = Reactions(withdrawing.on, online.on, stages.on, ending.on, keeping.on).listen
