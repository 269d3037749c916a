"""What waits for an answer besides a roll. None of it holds up play.

idea    What comes of `who`'s idea? It outlasts the turn.
fire    Does the fire end `who`'s condition? It is for this turn.
hope    Does `by` get a Hope Token for bringing `who` back? It is for this turn.
look    What does `who`'s condition look like? It lasts through their next turn.
keep    Does `who`, just won over in a tale, come along? It lasts until the scene ends.
"""

from collections.abc import Callable

from encounters.rules.book import QuestionKind
from encounters.rules.events import Audience, Kind
from encounters.rules.refusals import Reason, Refusal
from encounters.rules.table import Character, Question, Table, new_key


def ask(
    table: Table,
    kind: QuestionKind,
    who: Character,
    *,
    by: Character | None = None,
    condition: str = "",
) -> None:
    asker = by.key if by else ""
    if not find(table, kind, who=who.key, by=asker, condition=condition):
        table.questions.append(Question(new_key(), who.key, kind, asker, condition))


def find(table: Table, kind: QuestionKind, **about: str) -> list[Question]:
    """Oldest first."""
    return [
        question
        for question in table.questions
        if question.kind == kind and all(getattr(question, n) == key for n, key in about.items())
    ]


def settle(table: Table, kind: QuestionKind, **about: str) -> None:
    """A move has answered the oldest such question, if there is one."""
    for question in find(table, kind, **about)[:1]:
        table.questions.remove(question)


def lapse(table: Table, is_over: Callable[[Question], bool]) -> None:
    table.questions = [question for question in table.questions if not is_over(question)]


def lapse_for(table: Table, who: Character) -> None:
    lapse(table, lambda question: who.key in (question.who, question.by))


def lapse_with_the_turn(table: Table) -> None:
    lapse(table, lambda question: question.kind in ("fire", "hope"))


def waive(table: Table, key: str) -> None:
    """The narrator says no."""
    question = next((one for one in table.questions if one.key == key), None)
    if question is None or question.kind == "idea":
        raise Refusal(Reason.QUESTION_DONE)
    table.questions.remove(question)
    who, by = table.get(question.who), table.find(question.by)
    table.tell(Kind.WAIVED, who, by, audience=Audience.NARRATOR, term=question.kind)
