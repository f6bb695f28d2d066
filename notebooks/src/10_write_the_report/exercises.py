"""Write the report."""

from collections.abc import Mapping
from random import Random

from clusterval.lessons.checking import Case, Exercise

_SIZES, _MEANS, _NOISE = (120, 60, 20), (0.62, 0.45, 0.10), 50
_TOTAL = sum(size * mean for size, mean in zip(_SIZES, _MEANS, strict=True))


def _contenders(scores: Mapping[int, float], margin: float) -> list[int]:
    return sorted(k for k in scores if max(scores.values()) - scores[k] <= margin)


def _draw(random: Random) -> Case:
    """Scores and margins in sixteenths, which floats hold exactly."""
    scores = {k: random.randint(-3, 12) / 16 for k in random.sample(range(2, 13), random.randint(2, 7))}
    return scores, random.randint(0, 4) / 16


EXERCISES = {
    1: Exercise(
        answer=_TOTAL / sum(_SIZES),
        hint=(
            "군집마다 실루엣 계수의 합을 먼저 구하세요. 평균과 크기를 알면 합을 알 수 있습니다.",
            "First find the sum of the silhouettes in each cluster. A mean and a size give you a sum.",
        ),
        further=(
            "군집 1의 실루엣 계수를 더하면 120 × 0.62입니다. 세 군집의 합을 더해, 점수가 있는 행의 수로 나누세요.",
            "Cluster 1's silhouettes add up to 120 × 0.62. Add the three sums, and divide by the rows scored.",
        ),
        mistakes=[
            (
                sum(_MEANS) / len(_MEANS),
                (
                    "세 군집을 같은 비중으로 평균했습니다. 전체 점수는 무엇에 대한 평균인가요?",
                    "You gave the three clusters equal weight. What is the overall score a mean over?",
                ),
            ),
            (
                _TOTAL / (sum(_SIZES) + _NOISE),
                (
                    "노이즈로 제외한 행에도 실루엣 계수가 있나요? 분모를 확인하세요.",
                    "Do the rows left out as noise have a silhouette? Check your denominator.",
                ),
            ),
            (
                max(_MEANS),
                (
                    "가장 좋은 군집만의 값입니다. 다른 군집의 행도 점수에 들어갑니다.",
                    "That describes the best cluster alone. The rows of the others count too.",
                ),
            ),
        ],
    ),
    2: Exercise(
        answer=_contenders,
        cases=[
            ({2: 0.41, 3: 0.52, 4: 0.51, 5: 0.38}, 0.02),
            ({2: 0.60, 3: 0.45, 4: 0.40}, 0.02),
            ({6: 0.30, 4: 0.21, 3: 0.33, 2: 0.29}, 0.05),
            ({2: 0.60, 3: 0.55, 4: 0.51}, 0.1),
            ({2: 0.75, 3: 0.5, 4: 0.25}, 0.25),  # behind by exactly the margin
        ],
        draw=_draw,
        hint=(
            "가장 높은 점수를 먼저 구하고 각 k의 점수와 비교하세요. 점수가 아니라 k의 목록을 돌려줍니다.",
            "Find the highest score first, and compare each k's score with it. Return a list of k, not of scores.",
        ),
        further=(
            "`highest = max(scores.values())`로 시작하고, k마다 `highest - scores[k]`를 `margin`과 비교하세요.",
            "Start with `highest = max(scores.values())`. For each k, compare `highest - scores[k]` with `margin`.",
        ),
        mistakes=[
            (
                lambda scores, margin: [k for k in _contenders(scores, margin) if k not in _contenders(scores, 0)],
                ("1위도 목록에 넣어야 합니다.", "The winner belongs in the list too."),
            ),
            (
                lambda scores, margin: [scores[k] for k in _contenders(scores, margin)],
                ("점수를 돌려주고 있습니다. 필요한 것은 k입니다.", "You return the scores. We want their values of k."),
            ),
            (
                lambda scores, margin: sorted(_contenders(scores, margin), key=lambda k: -scores[k]),
                ("점수가 높은 순서가 아니라 k가 작은 순서입니다.", "Sort by k, smallest first, and not by score."),
            ),
            (
                lambda scores, margin: sorted(k for k in scores if scores[k] >= max(scores.values()) * (1 - margin)),
                (
                    "margin은 비율이 아니라 점수의 차이입니다.",
                    "The margin is a difference in score, not a share of it.",
                ),
            ),
            (
                lambda scores, margin: [],
                (
                    "1위조차 통과하지 못합니다. `max(scores)`는 가장 높은 점수가 아니라 가장 큰 k입니다.",
                    "Not even the winner passes. `max(scores)` is the largest k, not the highest score.",
                ),
            ),
            (
                lambda scores, margin: _contenders(scores, 0),
                (
                    "1위만 돌려주고 있습니다. margin은 어디에 쓰이나요?",
                    "You return only the winner. Where does the margin come in?",
                ),
            ),
            (
                lambda scores, margin: [k for k in scores if k in _contenders(scores, margin)],
                (
                    "고른 k는 맞습니다. 순서를 확인하세요.",
                    "You pick the right values of k. Check their order.",
                ),
            ),
            (
                lambda scores, margin: _contenders(scores, 0.02),
                (
                    "margin이 언제나 0.02인 것은 아닙니다.",
                    "The margin is not always 0.02.",
                ),
            ),
            (
                lambda scores, margin: sorted(k for k in scores if max(scores.values()) - scores[k] < margin),
                (
                    "차이가 margin과 똑같은 k도 포함해야 합니다.",
                    "A k whose distance from the best equals the margin counts too.",
                ),
            ),
            (
                lambda scores, margin: sorted(scores),
                (
                    "모든 k가 통과합니다. 빼는 순서를 확인하세요.",
                    "Every k passes. Check the order of the subtraction.",
                ),
            ),
        ],
    ),
    3: Exercise(
        answer={"b", "c", "e"},
        hint=(
            "문장마다 물어보세요. 계산한 것을 적었나요, 계산으로는 알 수 없는 것을 주장하나요?",
            "Ask of each sentence: does it state what was computed, or claim what the calculation cannot know?",
        ),
        further=(
            "‘최적’, ‘올바른’, ‘입증’에 밑줄을 그으세요. 각각을 뒷받침하려면 어떤 근거가 있어야 하나요?",
            "Underline “optimal”, “right” and “establishes”. What evidence would each of them need?",
        ),
        mistakes=[
            (
                {"c", "e"},
                (
                    "하나가 더 있습니다. 독자가 선택을 검토하는 데 필요한 수치가 모두 적혀 있나요?",
                    "There is one more. Does the reader get all the numbers needed to review the choice?",
                ),
            ),
            (
                {"b", "e"},
                (
                    "하나가 더 있습니다. 이 분석에 정답 라벨이 있었나요?",
                    "There is one more. Did this analysis have any true labels?",
                ),
            ),
            (
                {"b", "c"},
                (
                    "하나가 더 있습니다. 4강에서 배운 지수의 성질을 떠올려 보세요.",
                    "There is one more. Recall what lesson 4 said about reading its index.",
                ),
            ),
            (
                {"b", "c", "e", "f"},
                (
                    "잘못이 없는 문장도 하나 골랐습니다. 불리한 결과를 밝히는 것도 잘못인가요?",
                    "That is one too many. Is it a fault to admit an unwelcome result?",
                ),
            ),
            (
                {"b", "c", "d", "e"},
                (
                    "잘못이 없는 문장도 하나 골랐습니다. 관례를 관례라고 밝히고 인용하는 것은 괜찮습니다.",
                    "That is one too many. A convention may be cited, if it is called one.",
                ),
            ),
        ],
    ),
    4: Exercise(
        answer={"b", "c"},
        hint=(
            "골짜기를 찾지 못했을 때 쓸 수 있는 말과, 검정해도 되는 변수를 떠올려 보세요.",
            "Recall what you may write when no valley is found, and which variables may be tested.",
        ),
        further=(
            "군집을 만든 변수 셋을 적고 (c), (d)의 변수와 견주세요. 그런 다음 (a)에서 (b)가 따라 나오는지 따져 보세요.",
            "List the three variables that formed the clusters, and look for them in (c) and (d). Then ask whether "
            "(b) follows from (a).",
        ),
        mistakes=[
            (
                {"b"},
                (
                    "하나가 더 있습니다. 흩뿌린 점에서도 작은 p값이 나온 변수는 어느 것이었나요?",
                    "There is one more. Which variable had a small p even in the scatter?",
                ),
            ),
            (
                {"c"},
                (
                    "하나가 더 있습니다. 찾지 못했다는 것과 없다는 것은 같은 말인가요?",
                    "There is one more. Is not finding something the same as showing that it is absent?",
                ),
            ),
            (
                {"b", "c", "d"},
                (
                    "잘못이 없는 문장도 하나 골랐습니다. 해지율은 군집을 만드는 데 쓰였나요?",
                    "That is one too many. Did leaving have any part in making the clusters?",
                ),
            ),
            (
                {"a", "b", "c"},
                (
                    "잘못이 없는 문장도 하나 골랐습니다. 확인한 결과를 그대로 적는 것은 괜찮습니다.",
                    "That is one too many. It is no fault to state what a check found.",
                ),
            ),
        ],
    ),
}
