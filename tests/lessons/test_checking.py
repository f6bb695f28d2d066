import pytest

from clusterval.lessons.checking import Exercise, judge
from clusterval.lessons.course import LESSONS, find_lesson, load


def exercises(name):
    return load(find_lesson(name), "exercises").EXERCISES


@pytest.mark.parametrize("name", LESSONS)
def test_each_usual_mistake_is_wrong_and_gets_its_own_hint(name):
    for exercise in exercises(name).values():
        assert judge(exercise, exercise.answer) and exercise.mistakes
        for wrong, (_, hint) in exercise.mistakes:
            result = judge(exercise, wrong)
            assert not result and hint in result.message
            assert not (isinstance(exercise.answer, float) and f"{exercise.answer:.2f}" in hint)


def test_dividing_by_the_size_and_using_centroids_are_recognised():
    exercise = exercises("02")[1]
    assert judge(exercise, 0.64)
    assert "one less" in judge(exercise, 0.76).message
    assert "centroid" in judge(exercise, 0.95).message


@pytest.mark.parametrize("answer", [None, ..., "words", [1, 2], {}, float("nan"), print, 0.51])
def test_any_other_answer_gets_a_verdict_and_no_crash(answer):
    assert not judge(Exercise(0.5, ("", "")), answer)


def test_a_failing_function_is_reported():
    exercise = Exercise(abs, ("", ""), cases=[(0,)])
    assert "ZeroDivisionError" in judge(exercise, lambda x: 1 / x).message
    assert "function itself" in judge(exercise, 0).message


def test_letters_are_read_as_typed():
    assert judge(Exercise("c", ("", "")), " (C) ")
    assert judge(Exercise({"a", "c"}, ("", "")), "C, a")
    assert not judge(Exercise({"a", "c"}, ("", "")), ["a"])
