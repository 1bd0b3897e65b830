"""Talk in words, and the mark for what is unread."""

import time

from saves.hosting.talk import LONGEST_MESSAGE, MOST_IN_A_MINUTE, Message, Talk
from tui.text.spans import Span, Text, dim

LIMITS = (
    f"A message has up to {LONGEST_MESSAGE} characters; you may send {MOST_IN_A_MINUTE} a minute."
)
SILENCE = "Nothing has been said yet."
_DAY = 24 * 60 * 60
_LONGEST_PREVIEW = 70


def in_words(message: Message) -> str:
    return f"{message.name} says: {message.text}" if message.name else message.text


def with_time(message: Message) -> Text:
    is_recent = time.time() - message.said_at < _DAY
    when = dim(time.strftime("%H:%M " if is_recent else "%d %b ", time.localtime(message.said_at)))
    if not message.name:
        return [when, dim(message.text)]
    name = Span(f"{message.name}: ", "bold" if message.is_own else "accent bold")
    return [when, name, message.text]


def unread_mark(unread: int) -> Text:
    return Span(f"{unread} unread", "accent bold") if unread else ""


class Inbox:
    def __init__(self, talk: Talk) -> None:
        self.talk = talk
        self.unread = 0
        self._told = 0

    def look(self) -> str:
        """Count again. Gives the latest message once, if it is short enough to glance at."""
        unread = self.talk.unread()
        self.unread = len(unread)
        if not unread or unread[-1].number <= self._told:
            return ""
        self._told, words = unread[-1].number, in_words(unread[-1])
        if len(words) > _LONGEST_PREVIEW:
            return f"{unread[-1].name or 'Someone'} has written more than a line: / shows it."
        return words
