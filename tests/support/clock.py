"""A clock that moves only when told to."""

from datetime import datetime, timedelta


class Clock:
    def __init__(self, time="2026-06-15T12:00Z"):
        self.set(time)

    def __call__(self):
        return self.now

    def set(self, time):
        self.now = datetime.fromisoformat(time)

    def advance(self, **duration):
        self.now += timedelta(**duration)
