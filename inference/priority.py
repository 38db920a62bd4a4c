"""The order in which work gets the device."""

from enum import IntEnum


class Priority(IntEnum):
    QUESTION = 0
    INDEX = 1
    SURVEY = 2  # a request that reads many sections
    CACHE = 3
