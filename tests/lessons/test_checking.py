from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import clusterval as cv
from clusterval.lessons.checking import Exercise, as_number, judge
from clusterval.lessons.course import LESSONS, find_lesson, load, without
from clusterval.lessons.kit import Lesson
from clusterval.wording.catalogue import set_language
from notebooks import build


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
    assert not judge(Exercise(0.5, ""), answer)


def test_a_failing_function_is_reported_with_its_case():
    exercise = Exercise(abs, "", cases=[(0,)])
    assert "`<lambda>(0)` stopped with an error: `ZeroDivisionError" in judge(exercise, lambda x: 1 / x).message
    assert "function itself" in judge(exercise, 0).message
    assert "`return`" in judge(exercise, lambda x: None).message


@pytest.mark.parametrize(
    "answer",
    [
        "9/14",
        " 9 / 14 ",
        "64%",
        "64.3 %",
        "０.６４",
        "s = 0.64",
        "약 0.64",
        [0.64],
        (0.64,),
        np.array([0.643]),
        Fraction(9, 14),
        Decimal("0.64"),
    ],
)
def test_a_number_is_read_as_typed(answer):
    assert judge(exercises(2)[1], answer)


@pytest.mark.parametrize("answer", ["c", " (C) ", "c번", "(c)입니다", "ⓒ", ["c"], {"c"}])
def test_a_letter_is_read_as_typed(answer):
    assert judge(exercises(2)[3], answer)


@pytest.mark.parametrize("answer", ["(b), (c) and (e)", "(b), (c), (e)", "b와 c, 그리고 e", "ECB", ["e", "b", "c"]])
def test_several_letters_are_read_as_typed(answer):
    exercise = Exercise({"b", "c", "e"}, "")
    assert judge(exercise, answer) and not judge(exercise, "b and c") and not judge(exercise, "a, b, c and e")


@pytest.mark.parametrize(
    ("number", "answer", "wanted"),
    [
        *[(1, answer, "one number") for answer in ("0,64", (0, 64), "1/0", True, [[1], [2, 3]], "nine")],
        *[(3, answer, "letter of one choice") for answer in (3, "b or c", "b, c", "not c", "")],
    ],
)
def test_an_answer_in_another_form_is_not_called_wrong(number, answer, wanted):
    verdict = judge(exercises(2)[number], answer)
    assert not verdict and wanted in verdict.message and not verdict.further


def far(x, members):
    return np.abs(np.array(members) - x).mean()


@pytest.mark.parametrize(
    ("neighbour", "words"),
    [
        (lambda x, others: min(others, key=lambda other: far(x, other)), "✔"),
        (lambda x, others: others[0], "first cluster"),
        (lambda x, others: others[-1], "✘"),
        (lambda x, others: min(others, key=lambda other: min(abs(x - y) for y in other)), "of the nearest point"),
    ],
)
def test_a_width_must_find_the_right_neighbour(neighbour, words):
    def width(x, companions, others):
        if not companions:
            return 0
        a, b = far(x, companions), far(x, neighbour(x, others))
        return (b - a) / max(a, b)

    assert words in judge(exercises(2)[2], width).message


def test_a_gap_equal_to_the_margin_counts():
    def contenders(scores, margin):
        return sorted(k for k in scores if max(scores.values()) - scores[k] < margin)

    assert "equals the margin" in judge(exercises(10)[2], contenders).message


@pytest.mark.parametrize(("lang", "step", "worked"), [("en", "so a = 2.5", "9/14"), ("ko", "이므로 a = 2.5", "9/14")])
def test_a_wrong_try_offers_a_further_hint_and_inside_it_the_solution(lang, step, worked):
    lesson = Lesson(2, lang, {"points": [1, 2, 8, 9], "labels": [1, 1, 2, 2]})
    shown, further, solution = lesson.check(1, 0.76)._repr_markdown_().split("<details>")
    assert shown.startswith("✘") and step in further and worked in solution and worked not in shown + further
    assert "def solved_width" in lesson.check(2, lambda *_: 0)._repr_markdown_()
    assert "<details>" not in lesson.check(1, 0.64)._repr_markdown_()


def test_an_untouched_exercise_offers_its_hint_and_keeps_its_solution():
    lesson = Lesson(2, "en", {"points": [1, 2, 8, 9], "labels": [1, 1, 2, 2]})
    number, code = lesson.check(1, None)._repr_markdown_(), lesson.check(2, lambda *_: None)._repr_markdown_()
    assert "so a = 2.5" in number.split("<details>")[1] and "9/14" not in number
    assert "for y in other" in code.split("<details>")[1] and "solved_width" not in code


@pytest.mark.parametrize("answer", ["2 1/3", "2⅓", "2와 1/3", "2 and 1/3", "2.33배", "약 2.33 배입니다.", "2.33 times"])
def test_a_mixed_number_or_a_multiple_is_read(answer):
    assert judge(load(LESSONS[0], "exercises").EXERCISES[1], answer)


def test_a_mixed_number_takes_its_sign_whole_and_two_numbers_are_not_one():
    assert [as_number(text) for text in ("-2 1/4", "21/3", "2 33", "2 1/0")] == [-2.25, 7, None, None]


def test_a_function_that_prints_is_told_once_to_return(capsys):
    exercise = load(LESSONS[1], "exercises").EXERCISES[2]

    def printing(position, companions, others):
        if not companions:
            return 0
        print(exercise.answer(position, companions, others))

    def talkative(*case):
        print("working")
        return exercise.answer(*case)

    assert "`return` in place of `print`" in judge(exercise, printing).message
    assert judge(exercise, talkative)
    assert capsys.readouterr().out == "working\n"


def test_a_teacher_writes_an_exercise_in_a_cell():
    set_language("en")
    exercise = cv.Exercise(2 / 3, hint="Find b.", mistakes=[(0.68, "Count again.")], solution="It is 2/3.")
    said = [exercise.check(given).message for given in (0.67, 0.68, 0.65, 0.7, 0.72)]
    assert [message[:16] for message in said] == [
        "✔ Right.",
        "✘ Not yet. Count",
        *["✘ Not yet. You a"] * 2,
        "✘ Not yet. Find ",
    ]
    assert "It is 2/3." in exercise.check(0)._repr_markdown_()
    assert "worked solution" not in cv.Exercise("b", hint=("가", "Look.")).check("a")._repr_markdown_()
    for wrong in ({"answer": "yes", "hint": "x"}, {"answer": abs, "hint": "x"}, {"answer": 1, "hint": ("", "x")}):
        with pytest.raises(cv.InputError):
            cv.Exercise(**wrong)


def test_a_teacher_s_hints_come_in_order_and_none_twice():
    set_language("en")
    untouched = cv.Exercise(0.75, hint="Find b.", further="It is 4.").check(None)._repr_markdown_()
    assert "Find b." in untouched and "It is 4." not in untouched
    exercise = cv.Exercise(0.75, hint="Find b.", mistakes=[(-0.75, "Mind the order.")], solution="It is 3/4.")
    unknown, known = (exercise.check(given)._repr_markdown_() for given in (0, -0.75))
    assert unknown.count("Find b.") == known.count("Find b.") == 1
    assert "another hint" not in unknown and "It is 3/4." in unknown.split("<details>")[1]
    assert not any("3/4" in exercise.check(given)._repr_markdown_() for given in (None, "words", 0.75))


def test_the_build_refuses_an_exercise_that_lacks_a_language(monkeypatch):
    name = "02_silhouette_by_hand"
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="exercise 3 must be a pair"):
        patch.setitem(build.load(name, "exercises").EXERCISES, 3, cv.Exercise("c", hint="English alone"))
        build.check_languages(name)
    whole = build.from_source(name, "en")
    monkeypatch.setattr(build, "from_source", lambda _, lang: without(whole, "solution") if lang == "ko" else whole)
    with pytest.raises(SystemExit, match="exercise 1 needs .* in ko"):
        build.check_languages(name)


def test_an_answer_too_small_for_two_decimals_is_not_met_by_zero():
    tiny = Exercise(0.004, hint="Count again.")
    assert [bool(tiny.check(given)) for given in (0, 0.001, 0.0039, 0.004, 0.008)] == [False, False, True, True, False]
    assert Exercise(0, hint="Count again.").check(0.004) and Exercise(0.0357, hint="Count again.").check(0.04)


@pytest.mark.parametrize("given", [0.5, lambda x: 1 / 0, lambda x: "two", lambda x: [x, [x]]])
def test_what_is_no_working_function_is_not_right(given):
    assert not Exercise(lambda x: 2 * x, "Double it.", cases=[(1,)]).check(given)
