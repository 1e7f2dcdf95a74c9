"""Keeps the campaign's own requests clear of the restarts that it causes. The operator's meet them."""

import threading
from contextlib import contextmanager


class Outages:
    def __init__(self):
        self._changed = threading.Condition()
        self._requests, self._is_down = 0, False

    @contextmanager
    def avoided(self):
        with self._changed:
            self._changed.wait_for(lambda: not self._is_down)
            self._requests += 1
        try:
            yield
        finally:
            with self._changed:
                self._requests -= 1
                self._changed.notify_all()

    @contextmanager
    def caused(self):
        with self._changed:
            self._is_down = True
            self._changed.wait_for(lambda: not self._requests)
        try:
            yield
        finally:
            with self._changed:
                self._is_down = False
                self._changed.notify_all()
