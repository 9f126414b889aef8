"""The service's only source of time."""

from collections.abc import Callable
from datetime import datetime

Clock = Callable[[], datetime]
