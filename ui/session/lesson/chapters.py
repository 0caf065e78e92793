"""The lesson's chapters, in the order that it suggests."""

from collections.abc import Callable
from typing import NamedTuple

from engine.text import Text, say
from ui.session.lesson.actions import the_actions
from ui.session.lesson.animals import the_animals
from ui.session.lesson.first_find import a_first_find
from ui.session.lesson.island import the_island
from ui.session.lesson.pages import Pages
from ui.session.lesson.secrecy import the_secrets
from ui.session.lesson.sightings import the_sightings
from ui.session.lesson.turns import time_and_the_leader


class LessonChapter(NamedTuple):
    title: Text
    icon: str
    pages: Callable[[], Pages[None]]


CHAPTERS = (
    LessonChapter(say("The island and the goal"), "island", the_island),
    LessonChapter(say("Where animals live"), "lory", the_animals),
    LessonChapter(say("The five actions"), "foot", the_actions),
    LessonChapter(say("Time and the leader"), "time", time_and_the_leader),
    LessonChapter(say("Reporting sightings"), "sighting", the_sightings),
    LessonChapter(say("Keeping secrets"), "player", the_secrets),
    LessonChapter(say("A first find"), "lost", a_first_find),
)
