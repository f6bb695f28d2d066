"""What must be said when the reader's own parameters make a wrong calculation right, or a gap harmless."""

from collections.abc import Sequence
from math import isclose

from clusterval.lessons.kit import Lesson
from clusterval.lessons.language import t
from clusterval.wording.rounding import told_apart


def on_the_colleague(guess: float, index: float, lesson: Lesson) -> None:
    if isclose(guess, index):
        lesson.say(
            t(
                "이 값들에서는 동료의 평균이 우연히 지수와 같습니다. 그래도 계산 방법은 틀렸습니다.",
                "With these numbers the colleague's mean happens to equal the index. The method is still wrong.",
            )
        )
        return
    wrong, right = told_apart(guess, index)
    lesson.say(
        t(
            "동료는 {right} 대신 {wrong:을/를} 보고할 뻔했습니다.",
            "The colleague would have reported {wrong} in place of {right}.",
        ),
        wrong=wrong,
        right=right,
    )


def on_the_distance(spreads: Sequence[float], lesson: Lesson) -> None:
    shipping, payment, account = spreads
    largest = (payment + account) / 2  # their ratio at the least distance
    if largest <= min((shipping + payment) / 4, (shipping + account) / 2):
        lesson.say(
            t(
                "이 퍼짐에서는 d가 얼마이든 결제와 계정의 가장 불리한 이웃이 배송이므로, 지수는 d와 무관합니다.",
                "With these spreads both have shipping as their worst neighbour, so the index is the same for any d.",
            )
        )
