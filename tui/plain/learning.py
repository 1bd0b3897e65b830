"""The rules and the review as plain mode gives them: lines of text."""

from collections.abc import Iterator

from core.bots.review import weigh
from saves.hosting.guest_library import begin_review
from saves.library import Library
from tui.session.game import GameSession
from tui.session.limits import why_no_review
from tui.session.puzzles.mistakes import keep_mistakes_now
from tui.session.reference import heading, search
from tui.session.review import report, review_of


def rules(session: GameSession, query: str) -> Iterator[str]:
    """Without words to look for, the titles."""
    topics = session.presenter.reference(session.match.state.components)
    if not query:
        for chapter in dict.fromkeys(topic.chapter for topic in topics):
            yield f"{chapter}: {', '.join(t.title for t in topics if t.chapter == chapter)}."
        yield "Type rules and a word, in English or German, to read the entries that have it."
    elif found := search(topics, query):
        yield from (f"{heading(topic)}: {topic.text}" for topic in found)
    else:
        yield "No entry has all of those words. Type rules for their titles."


def review(session: GameSession, library: Library) -> Iterator[str]:
    if reason := why_no_review(session.saved) or begin_review(library):
        yield reason
        return
    found = review_of(session)
    while job := found.next_job():
        found.take(weigh(*job))
    yield from report(found, session)
    keep_mistakes_now(library, session, found)
