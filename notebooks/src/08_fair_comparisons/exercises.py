"""Fair comparisons."""

from collections.abc import Callable, Sequence
from random import Random

from clusterval.lessons.checking import Case, Exercise

Labels = Sequence[int]


def _s(a: float, b: float) -> float:
    return (b - a) / max(a, b)


def _share(counts: Callable[[int, int], bool]) -> Callable[[Labels, Labels], float]:
    return lambda first, second: sum(map(counts, first, second)) / len(first)


def _noise(labels: Labels) -> float:
    return labels.count(-1) / len(labels)


_shared = _share(lambda x, y: x != -1 and y != -1)
_in_either = _share(lambda x, y: x != -1 or y != -1)

_ONE_LIST = (
    "한쪽 목록만 보고 있습니다. 공통 행은 양쪽 모두에서 군집에 든 행입니다.",
    "You look at only one list. A shared row is in a cluster in both.",
)
_NAMES = (
    "군집 번호는 이름일 뿐이어서 두 결과에서 같을 필요가 없습니다.",
    "Cluster numbers are only names. They need not match between the two results.",
)


def _draw(random: Random) -> Case:
    """Two results whose noise overlaps in part."""
    while True:
        rows = random.randint(4, 12)
        one, other = random.choices([-1, -1, 0, 1, 2, 7], k=rows), random.choices([-1, 0, 1, 3], k=rows)
        if max(one) > -1:
            return one, other


EXERCISES = {
    1: Exercise(
        answer=_s(4, 5),
        hint=(
            "노이즈 두 점을 셋째 군집으로 보고, 다른 두 군집까지의 평균 거리를 따로 구하세요.",
            "Treat the two noise points as a third cluster, and find the mean distance to each other cluster.",
        ),
        mistakes=[
            (
                _s(4, 6),
                (
                    "노이즈를 제외했을 때의 값입니다. 포함하면 b(i)의 후보가 하나 늘어납니다.",
                    "That is the value with noise left out. Keeping it adds a candidate for b(i).",
                ),
            ),
            (
                _s(4, 3),
                (
                    "노이즈를 한 점씩 따로 본 것 같습니다. 라벨이 같으면 한 군집입니다.",
                    "It looks as if you took the noise points one by one. One label means one cluster.",
                ),
            ),
            (
                _s(4, 5.5),
                (
                    "나머지 점을 모두 합쳐 평균한 것 같습니다. b(i)에는 가장 가까운 군집 하나만 씁니다.",
                    "It looks as if you pooled all the other points. b(i) uses only the nearest cluster.",
                ),
            ),
            (
                _s(2, 5),
                (
                    "a(i)를 몇으로 나누었나요? 자기 자신은 세지 않으므로 군집 크기보다 하나 적은 수로 나눕니다.",
                    "What did you divide a(i) by? The point itself does not count: divide by one less than the size.",
                ),
            ),
            (
                _s(5, 4),
                ("분자에서 빼는 순서를 확인하세요.", "Check the order of the subtraction in the numerator."),
            ),
        ],
        further=(
            "8의 동료는 12뿐이므로 a = 4입니다. 이제 {1, 3}까지의 평균 거리와 {5, 15}까지의 평균 거리를 구하세요.",
            "The only companion of 8 is 12, so a = 4. Now find its mean distance to {1, 3}, and to {5, 15}.",
        ),
    ),
    2: Exercise(
        answer=_shared,
        cases=[
            ([0, 0, 1, 1, -1], [-1, 1, 0, 0, 0]),
            ([1, 1, 2, 2], [1, 1, 2, 2]),
            ([-1, -1, 0, 0, 1, 1, 1, 1], [-1, 0, 0, 0, 1, 1, -1, -1]),
            ([-1, -1, -1], [0, 0, 1]),
        ],
        draw=_draw,
        hint=(
            "두 라벨을 행마다 짝지어 살피고, 조건에 맞는 행의 수를 전체 행의 수로 나누세요.",
            "Go through the labels in pairs, and divide the rows that qualify by all the rows.",
        ),
        mistakes=[
            (
                _in_either,
                (
                    "한쪽에서만 노이즈인 행도 세고 있습니다.",
                    "You are counting rows that are noise in just one of the two.",
                ),
            ),
            (
                _share(lambda x, y: x > 0 and y > 0),
                ("라벨 0은 노이즈가 아니라 군집입니다.", "The label 0 is a cluster, not noise."),
            ),
            (_share(lambda x, y: x == y), _NAMES),
            (_share(lambda x, y: x == y != -1), _NAMES),
            (_share(lambda x, y: x != -1), _ONE_LIST),
            (_share(lambda x, y: y != -1), _ONE_LIST),
            (
                _share(lambda x, y: (x == -1) == (y == -1)),
                (
                    "양쪽 모두에서 노이즈인 행도 세고 있습니다. 그런 행은 어느 쪽에서도 채점되지 않습니다.",
                    "You count rows that are noise in both. Neither result scores such a row.",
                ),
            ),
            (
                lambda first, second: 1 - _noise(first) - _noise(second),
                (
                    "양쪽 모두에서 노이즈인 행을 두 번 뺐습니다.",
                    "A row that is noise in both lists is subtracted twice.",
                ),
            ),
            (
                lambda first, second: 1 - max(_noise(first), _noise(second)),
                (
                    "노이즈의 개수만으로는 알 수 없습니다. 두 결과가 서로 다른 행을 뺄 수 있으니 행마다 짝지어 보세요.",
                    "Counts of noise are not enough, since the two may leave out different rows. Go row by row.",
                ),
            ),
            (
                lambda first, second: _shared(first, second) / _in_either(first, second),
                (
                    "분모는 전체 행의 수입니다. 양쪽 모두에서 노이즈인 행도 들어갑니다.",
                    "Divide by all the rows, including those that are noise in both.",
                ),
            ),
            (
                lambda first, second: 1 - _shared(first, second),
                (
                    "빠지는 행의 비율을 구했습니다. 남는 행의 비율이 필요합니다.",
                    "That is the share of rows lost. We want the share that remains.",
                ),
            ),
            (
                lambda first, second: _shared(first, second) * len(first),
                ("행의 수가 아니라 비율을 돌려주세요.", "Return a share, not a count."),
            ),
            (
                lambda first, second: _shared(first, second) * 100,
                ("백분율이 아니라 0과 1 사이의 수를 돌려주세요.", "Return a number from 0 to 1, not a percentage."),
            ),
        ],
        further=(
            "`zip(one, other)`는 행마다 두 라벨 `x`, `y`를 내놓습니다. 둘 다 -1이 아닌 행을 세어 보세요.",
            "`zip(one, other)` gives each row's two labels, `x` and `y`. Count the rows where neither is -1.",
        ),
    ),
    3: Exercise(
        answer="b",
        further=(
            "0.48은 500명의 평균이고 0.71은 300명의 평균입니다. 네 단계 가운데 첫째는 무엇이었나요?",
            "The 0.48 is a mean over 500 patients, and the 0.71 over 300. What was the first of the four steps?",
        ),
        hint=("a, b, c, d 중 하나를 따옴표 안에 적으세요.", "Answer with one of a, b, c and d, in quotes."),
        mistakes=[
            (
                "a",
                (
                    "두 점수는 각각 환자 몇 명의 평균인가요?",
                    "Over how many patients is each of the two scores a mean?",
                ),
            ),
            (
                "c",
                (
                    "노이즈 라벨은 주변에 행이 적다는 뜻입니다. 기록이 틀렸다는 뜻이기도 한가요?",
                    "A noise label says that few rows lie nearby. Does it also say that the record is wrong?",
                ),
            ),
            (
                "d",
                (
                    "지수를 바꾸면 채점에 들어간 환자도 바뀌나요?",
                    "Does changing the index change which patients are judged?",
                ),
            ),
        ],
    ),
}
