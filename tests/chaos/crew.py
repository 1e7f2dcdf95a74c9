"""Threads that stop together, and whose errors are not lost."""

import threading
from contextlib import contextmanager


class Stopped(Exception):
    pass


class Crew:
    def __init__(self):
        self.stopping = threading.Event()
        self._threads, self._errors = [], []

    def __enter__(self):
        return self

    def __exit__(self, kind, *_):
        self.stopping.set()
        while self._threads:
            self._threads.pop().join()
        if self._errors:
            raise self._errors[0]
        return kind is Stopped

    @contextmanager
    def guarded(self):
        """An error stops the whole crew, and is raised where the crew was started."""
        try:
            yield
        except Stopped:
            pass
        except Exception as error:
            self._errors.append(error)
            self.stopping.set()

    def spawn(self, work, *arguments):
        thread = threading.Thread(target=self.guarded()(work), args=arguments, daemon=True)
        thread.start()
        self._threads.append(thread)
        return thread

    def pause(self, seconds):
        if self.stopping.wait(seconds):
            raise Stopped

    def until(self, probe):
        while not (value := probe()):
            self.pause(0.05)
        return value
