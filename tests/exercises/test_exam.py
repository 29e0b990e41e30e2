import numpy as np
import pytest

from pcalearn import exam, practice
from pcalearn.exercises.practice import Problem
from pcalearn.exercises.topics import TOPICS


@pytest.mark.parametrize("minutes", [20, 45, 60, 120, 180])
def test_a_paper_fits_its_time_and_its_key_earns_every_mark(minutes):
    for seed in range(3):
        paper = exam(seed, minutes)
        *short, long, written = paper.questions
        assert short and isinstance(long, Problem) and written.kind == "in_words"
        assert abs(1.5 * paper.marks - minutes) <= 3
        assert all(repr(x) == repr(practice(x.seed, x.kind)) for x in short)
        assert len({(x.kind, x.seed) for x in short}) == len(short)
        assert paper.score([x.key for x in paper.questions]) == [x.marks for x in paper.questions]


def test_an_hour_covers_every_topic_and_papers_differ():
    papers = [exam(seed) for seed in range(10)]
    assert len(set(map(repr, papers))) == 10 and repr(exam(3)) == repr(papers[3])
    for paper in papers:
        kinds = [question.kind for question in paper.questions[:-2]]
        assert len(set(kinds)) == len(kinds)
        assert all(set(kinds) & set(topic.kinds) for topic in TOPICS.values())


@pytest.mark.parametrize("topic", TOPICS)
def test_a_paper_keeps_to_its_topics(topic):
    paper = exam(1, 180, [topic])
    assert {question.kind for question in paper.questions[:-2]} == set(TOPICS[topic].kinds)


def test_a_paper_can_keep_to_the_pencil_course():
    for seed in range(5):
        paper = exam(seed, 120, pencil_course=True)
        *short, _, written = paper.questions
        assert {x.section.chapter for x in [*short, written]} <= {1, 2, 3, 4, 5, 6, 8, 9}
        assert abs(1.5 * paper.marks - 120) <= 3 and "beyond the pencil" in repr(exam(seed, 120))
    with pytest.raises(ValueError, match="no questions on that topic"):
        exam(1, topics=["reading"], pencil_course=True)


def test_a_slip_in_the_long_calculation_costs_only_its_own_marks():
    long = exam(1).questions[-2]
    C = np.array(long.key["covariance"]) + np.diag([3, 0])
    score = long.score({"covariance": C, "eigenvalues": np.linalg.eigvalsh(C)[::-1]})
    assert (score["covariance"], score["eigenvalues"], score["mean"]) == (0, 2, 0)


def test_the_written_answer_is_marked_by_its_writer():
    written = exam(1).questions[-1]
    assert not written.check("points", "PCA finds the directions of most variance.").attempted
    assert written.score({"points": "a, c"}) == {"points": 2} and not written.check("points", "ac")


def test_the_paper_gives_no_answer_and_the_key_gives_each():
    paper = exam(2)
    for part in (x for q in paper.questions if not isinstance(q, Problem) for x in q.parts):
        words = " ".join(part.working.split())
        assert words in " ".join(repr(paper.solution()).split())
        assert words not in " ".join(repr(paper).split())
    assert paper._repr_html_().count("<h4>Question") == len(paper.questions)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((-1,), "seed"),
        ((1, 5), "minutes"),
        ((1, "an hour"), "minutes"),
        ((1, 60, []), "at least one topic"),
        ((1, 60, ["algebra"]), "no topic 'algebra'"),
    ],
)
def test_bad_arguments_are_named(arguments, words):
    with pytest.raises(ValueError, match=words):
        exam(*arguments)


def test_the_start_of_a_step_earns_nothing():
    long = exam(1).questions[-2]
    starts = {step: long.key[step][:1] for step in ("centered", "eigenvalues", "scores")}
    starts["eigenvectors"] = [row[:1] for row in long.key["eigenvectors"]]
    assert long.mark(starts).first_error is None and not any(long.score(starts).values())
    assert not any(long.score({"mean": ...}).values())
