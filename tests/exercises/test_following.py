"""A short question carries an error forward, as the long calculation does."""

import numpy as np
import pytest

from pcalearn import practice
from pcalearn.exercises.questions.following import follows, steps_used, worked_out
from pcalearn.exercises.topics import KINDS


def carried_attempts(question, part):
    """Flat answers: one that follows from wrong earlier ones, then three that do not."""
    right = {name: np.ravel(question.key[name]) for name in steps_used(part)}
    slipped = {name: (1.2 * x + 0.1).round(2) for name, x in right.items()}
    carried = worked_out(part.formulas, slipped).round(3) * (100 if part.unit else 1)
    yield slipped | {part.name: carried}
    yield slipped | {part.name: 1.1 * carried + 0.3}
    yield right | {part.name: carried}
    yield {name: 0 * x for name, x in right.items()} | {part.name: 0 * carried}


def shaped(question, answers):
    return {name: np.reshape(x, np.shape(question.key[name])) for name, x in answers.items()}


@pytest.mark.parametrize("kind", KINDS)
def test_the_formulas_lead_from_key_to_key_and_only_what_follows_is_credited(kind):
    for question in (practice(seed, kind) for seed in range(10)):
        key = {name: np.ravel(x) for name, x in question.key.items()}
        for part in (x for x in question.parts if x.formulas):
            values = worked_out(part.formulas, key) * (100 if part.unit else 1)
            assert np.allclose(values, key[part.name])
            attempts = (shaped(question, x) for x in carried_attempts(question, part))
            credited = [follows(part, question.parts, x) for x in attempts]
            assert credited == [True, False, False, False]


def test_a_slip_costs_only_its_own_marks():
    question = practice(3, "component_matrix")
    assert not question.check("eigenvalue", 1.11)
    for share in (22.2, "22.2%", 0.222):
        score = question.score({"eigenvalue": 1.11, "share": share})
        assert score == {"communality": 0, "eigenvalue": 0, "share": 1}
    for earlier in ({}, {"eigenvalue": "nonsense"}, {"eigenvalue": [1, 2]}, {"eigenvalue": 2.5}):
        assert not any(question.score(earlier | {"share": 22.2}).values())
    assert "from an earlier part" in question.check("share", 22.2).feedback


def test_an_earlier_answer_that_leads_nowhere_earns_nothing():
    question = practice(3, "unscaled_loading")
    assert not any(question.score({"variance": -4, "correlation": 0.123}).values())
