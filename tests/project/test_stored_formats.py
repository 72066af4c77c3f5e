"""A file of each format, at each version since 1.0, still opens and says what it said."""

import json
from pathlib import Path

import pytest

from classroom.exercises.marking.work import work_kind
from classroom.exercises.questions.design import DESIGN
from classroom.hosting.launch.folder import COPIES
from classroom.hosting.site import build
from classroom.hosting.site.unsaved import TYPING
from classroom.lessons import COURSE
from classroom.school.classlists.classes import CLASS
from classroom.school.league.boards import MATCH
from classroom.school.league.line_ups import LINE_UP
from classroom.school.league.saved import LEAGUE
from classroom.school.settings import SETTINGS
from classroom.school.tallies import TALLIES
from classroom.school.week import WEEK

SAMPLES = Path(__file__).parents[1] / "samples/formats"
KINDS = (CLASS, COPIES, DESIGN, LEAGUE, LINE_UP, MATCH, SETTINGS, TALLIES, TYPING, WEEK)
KINDS += (work_kind(COURSE),)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_the_current_version_has_a_sample_that_is_read_whole(kind):
    sample = (SAMPLES / f"{kind.name}-{kind.version}.json").read_bytes()
    assert json.loads(kind.dump(kind.load(sample))) == json.loads(sample)


def test_a_site_of_this_version_can_be_built_over(tmp_path):
    (tmp_path / "site.json").write_bytes((SAMPLES / f"site-{build.VERSION}.json").read_bytes())
    (tmp_path / "index.html").touch()
    assert build._check_is_ours(tmp_path) is None
