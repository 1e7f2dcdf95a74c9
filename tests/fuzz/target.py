"""What the fuzzer needs to know about a parser."""

from collections.abc import Callable, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random

from tests.fuzz.mutation import mutate_bytes


@dataclass(frozen=True)
class Target:
    name: str
    parse: Callable[[bytes, Path], object]
    """Gets an input and the only folder that it may write to. It also asserts what callers rely on."""
    refusals: tuple[type[Exception], ...]
    seeds: Sequence[bytes]
    """Inputs that the parser accepts."""
    craft: Callable[[Random], bytes]
    """Makes an input that is wrong in its structure, with any checksums right."""

    def case(self, seed: int, number: int) -> bytes:
        """The same arguments give the same input, so a finding can be named by them."""
        rng = Random(f"{self.name}/{seed}/{number}")
        if rng.random() < 0.2:
            return mutate_bytes(rng, rng.choice(self.seeds))
        data = self.craft(rng)
        return mutate_bytes(rng, data) if rng.random() < 0.15 else data


@contextmanager
def accepted():
    """For the work after a parser has taken its input, where an error must not pass for a refusal."""
    try:
        yield
    except Exception as error:
        raise AssertionError(f"What was accepted then gave {error!r}") from error
