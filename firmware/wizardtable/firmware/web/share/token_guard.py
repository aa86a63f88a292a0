"""The site that Share serves: the scoreboard, behind a token."""

import secrets
import time
from collections.abc import Callable

from aiohttp import web

from wizardtable.firmware.translation import _
from wizardtable.firmware.web.server.bare import refusal
from wizardtable.firmware.web.server.server import redirect
from wizardtable.firmware.web.share.scoreboard import Scoreboard

# A token has 68 bits. It may be typed from the panel into a TV, so letters that look alike count as one.
_LETTERS = "0123456789ACDEFGHJKMNPQRTVWXY"
TOKEN_LENGTH = 14
_MISREAD = str.maketrans("BILOSUZ", "81105V2")

MAX_GUESSES, GUESS_SECONDS = 10, 60
_MAX_GUESSERS = 64


class GuessLimiter:
    """Limits wrong tokens by address. A repeat counts once, so a page on an old link locks nobody out."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        # By address: each wrong token, and when it was first tried.
        self._wrong: dict[str, dict[str, float]] = {}

    def are_used_up(self, address: str) -> bool:
        return len(self._recent(address)) >= MAX_GUESSES

    def count(self, address: str, guess: str) -> None:
        self._recent(address).setdefault(guess[: 2 * TOKEN_LENGTH], self._clock())

    def _recent(self, address: str) -> dict[str, float]:
        oldest = self._clock() - GUESS_SECONDS
        for guesser, guesses in list(self._wrong.items()):
            self._wrong[guesser] = {
                guess: tried_at for guess, tried_at in guesses.items() if tried_at > oldest
            }
            if not self._wrong[guesser]:
                del self._wrong[guesser]
        # Past the limit, new addresses share one count, so that changing address gains nothing.
        has_room = address in self._wrong or len(self._wrong) < _MAX_GUESSERS
        return self._wrong.setdefault(address if has_room else "", {})


class TokenGuard:
    """A site that lets only those with its token through to the scoreboard."""

    def __init__(self, scoreboard: Scoreboard, token: str = "") -> None:
        self.token = token or "".join(secrets.choice(_LETTERS) for _place in range(TOKEN_LENGTH))
        self._scoreboard = scoreboard
        self._guesses = GuessLimiter()

    async def __call__(self, request: web.BaseRequest) -> web.StreamResponse:
        typed, slash, name = request.path[1:].partition("/")
        guess, address = typed.upper().translate(_MISREAD), request.remote or ""
        # The right token is refused too, or a guesser could still tell when they had found it.
        if self._guesses.are_used_up(address):
            return refusal(429, _("Too many wrong links. Wait a minute."))
        if not secrets.compare_digest(guess.encode(errors="replace"), self.token.encode()):
            self._guesses.count(address, guess)
            return refusal(404, _("This link is wrong or old. Scan the code on the device again."))
        if name in ("play", "play/"):
            return redirect(f"/{self.token}/#play")
        return await self._scoreboard.serve(request, name) if slash else redirect(f"/{self.token}/")
