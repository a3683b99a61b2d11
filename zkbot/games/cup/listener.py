"""The cup's ear: every event goes to whichever of its parts react to it."""

from zkbot.games.core.reactions import Reactions
from zkbot.games.cup import ending, entering, keeping, online, stages

listen = Reactions(entering.on, online.on, stages.on, ending.on, keeping.on).listen
