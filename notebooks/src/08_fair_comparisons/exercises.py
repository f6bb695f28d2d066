"""Fair comparisons."""

from collections.abc import Callable, Sequence

from clusterval.lessons.checking import Exercise

Labels = Sequence[int]


def _s(a: float, b: float) -> float:
    return (b - a) / max(a, b)


def _share(counts: Callable[[int, int], bool]) -> Callable[[Labels, Labels], float]:
    return lambda first, second: sum(map(counts, first, second)) / len(first)


_shared = _share(lambda x, y: x != -1 and y != -1)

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
                    "a(i)를 다시 보세요. 자기 자신은 세지 않습니다.",
                    "Look at a(i) again. A point is not its own companion.",
                ),
            ),
        ],
    ),
    2: Exercise(
        answer=_shared,
        cases=[
            ([0, 0, 1, 1, -1], [-1, 1, 0, 0, 0]),
            ([1, 1, 2, 2], [1, 1, 2, 2]),
            ([-1, -1, 0, 0, 1, 1, 1, 1], [-1, 0, 0, 0, 1, 1, -1, -1]),
            ([-1, -1, -1], [0, 0, 1]),
        ],
        hint=(
            "두 라벨을 행마다 짝지어 살피고, 조건에 맞는 행의 수를 전체 행의 수로 나누세요.",
            "Go through the labels in pairs, and divide the rows that qualify by all the rows.",
        ),
        mistakes=[
            (
                _share(lambda x, y: x != -1 or y != -1),
                (
                    "한쪽에서만 노이즈인 행도 세고 있습니다.",
                    "You are counting rows that are noise in just one of the two.",
                ),
            ),
            (
                _share(lambda x, y: x > 0 and y > 0),
                ("라벨 0은 노이즈가 아니라 군집입니다.", "The label 0 is a cluster, not noise."),
            ),
            *(
                (
                    wrong,
                    (
                        "군집 번호는 이름일 뿐이어서 두 결과에서 같을 필요가 없습니다.",
                        "Cluster numbers are only names. They need not match between the two results.",
                    ),
                )
                for wrong in (_share(lambda x, y: x == y), _share(lambda x, y: x == y != -1))
            ),
            (
                lambda first, second: _shared(first, second) * len(first),
                ("행의 수가 아니라 비율을 돌려주세요.", "Return a share, not a count."),
            ),
        ],
    ),
    3: Exercise(
        answer="b",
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
