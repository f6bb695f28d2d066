from importlib import import_module

import pytest

from clusterval.catalogue import Voice
from clusterval.lessons.checking import Exercise, judge
from clusterval.lessons.course import LESSONS


def verdict(exercise, answer):
    return judge(exercise, answer, Voice("en"), lambda korean, english: english)


def exercises(name):
    return import_module(f"clusterval.lessons.exercises.lesson{name[:2]}").EXERCISES


@pytest.mark.parametrize("name", LESSONS)
def test_each_usual_mistake_is_wrong_and_gets_its_own_hint(name):
    for exercise in exercises(name).values():
        assert verdict(exercise, exercise.answer) and exercise.mistakes
        for wrong, (_, hint) in exercise.mistakes:
            result = verdict(exercise, wrong)
            assert not result and hint in result.message
            assert not (isinstance(exercise.answer, float) and f"{exercise.answer:.2f}" in hint)


def test_dividing_by_the_size_and_using_centroids_are_recognised():
    exercise = exercises("02")[1]
    assert verdict(exercise, 0.64)
    assert "one less" in verdict(exercise, 0.76).message
    assert "centroid" in verdict(exercise, 0.95).message


@pytest.mark.parametrize("answer", [None, ..., "words", [1, 2], {}, float("nan"), print, 0.51])
def test_any_other_answer_gets_a_verdict_and_no_crash(answer):
    assert not verdict(Exercise(0.5, ("", "")), answer)


def test_a_failing_function_is_reported():
    exercise = Exercise(abs, ("", ""), cases=[(0,)])
    assert "ZeroDivisionError" in verdict(exercise, lambda x: 1 / x).message
    assert "function itself" in verdict(exercise, 0).message


def test_letters_are_read_as_typed():
    assert verdict(Exercise("c", ("", "")), " (C) ")
    assert verdict(Exercise({"a", "c"}, ("", "")), "C, a")
    assert not verdict(Exercise({"a", "c"}, ("", "")), ["a"])
