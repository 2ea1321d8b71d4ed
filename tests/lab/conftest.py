import pytest

from yoriai.lab.batch import play_batch
from yoriai.lab.figures import measure
from yoriai.lab.journal import Journal


@pytest.fixture
def played(tmp_path):
    """Plays a plan in this process, and gives its journal."""

    def play(plan, games):
        journal = Journal(plan, tmp_path)
        journal.append(play_batch(plan, range(len(journal), games)).rows)
        return journal

    return play


@pytest.fixture
def measured(played):
    return lambda plan, games: measure(played(plan, games), games)
