"""Talk in plain mode: `say` and `talk` at any prompt of a table or the lobby."""

from saves.errors import SaveError
from saves.hosting.talk import Talk
from tui.session.talk import LIMITS, SILENCE, in_words

HOW_TO_TALK = "Type say and a message to talk, or talk to read what has been said."
_MOST_TOLD_UNASKED = 20


class PlainTalk:
    def __init__(self, talk: Talk) -> None:
        self._talk = talk
        said, unread = talk.messages(), talk.unread()[-_MOST_TOLD_UNASKED:]
        self._told = unread[0].number - 1 if unread else said[-1].number if said else 0

    def news(self) -> list[str]:
        new = self._talk.messages(after=self._told)
        if new:
            self._told = new[-1].number
            self._talk.mark_read(new[-1])
        return list(map(in_words, new))

    def answer(self, typed: str) -> list[str] | None:
        """None if the line is not meant for it."""
        word, *rest = typed.split(maxsplit=1) or [""]
        if word.lower() == "talk" and not rest:
            return list(map(in_words, self._talk.messages())) or [SILENCE]
        if word.lower() != "say":
            return None
        if not rest:
            return [HOW_TO_TALK, LIMITS]
        try:
            self._talk.say(rest[0].rstrip())
        except SaveError as error:
            return [str(error)]
        return self.news()
