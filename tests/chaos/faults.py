"""Which exchanges go wrong, and how."""

from tests.chaos.proxy import Fault

_KINDS = {
    "409": lambda rng: Fault(reaches_server=False, status=409),
    "429": lambda rng: Fault(reaches_server=False, status=429),
    "500": lambda rng: Fault(reaches_server=False, status=500),
    "503": lambda rng: Fault(reaches_server=False, status=503),
    "slow request": lambda rng: Fault(delay_request=rng.uniform(0.2, 3)),
    "slow reply": lambda rng: Fault(delay_reply=rng.uniform(0.2, 3)),
    "cut request": lambda rng: Fault(reaches_server=False, cut_at=0),
    "cut reply": lambda rng: Fault(cut_at=rng.uniform(0.1, 0.9)),
    "write made, reply lost": lambda rng: Fault(cut_at=0),
    "write made, 500": lambda rng: Fault(status=500),
}
KINDS = tuple(_KINDS)


class Faults:
    """Deals from a shuffled deck, so that even a short run meets every kind."""

    def __init__(self, server, rate, rng, tally):
        self._server, self._rate, self._rng, self._tally = server, rate, rng, tally
        self._deck = []

    def __call__(self, call):
        # Reads are many, and it is around writes that state can go wrong.
        if self._rng.random() >= self._rate * (2 if call.is_write else 1):
            return None
        if not any(self._fits(kind, call) for kind in self._deck):
            self._deck += self._rng.sample(KINDS, len(KINDS))
        kind = next(kind for kind in self._deck if self._fits(kind, call))
        self._deck.remove(kind)
        self._tally.add(f"{self._server} faults", kind)
        return _KINDS[kind](self._rng)

    def _fits(self, kind, call):
        if kind == "409":
            # Only where a real server could say so, and mean "try again".
            return call.is_conditional if self._server == "S3" else call.method in ("POST", "PUT", "PATCH")
        if call.is_watch:
            return not _KINDS[kind](self._rng).reaches_server
        return call.is_write or not kind.startswith("write")
