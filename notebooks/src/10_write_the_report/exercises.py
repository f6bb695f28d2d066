"""Write the report."""

from collections.abc import Mapping

from clusterval.lessons.checking import Exercise

_SIZES, _MEANS, _NOISE = (120, 60, 20), (0.62, 0.45, 0.10), 50
_TOTAL = sum(size * mean for size, mean in zip(_SIZES, _MEANS, strict=True))


def _contenders(scores: Mapping[int, float], margin: float) -> list[int]:
    return sorted(k for k in scores if max(scores.values()) - scores[k] <= margin)


EXERCISES = {
    1: Exercise(
        answer=_TOTAL / sum(_SIZES),
        hint=(
            "군집마다 실루엣 계수의 합을 먼저 구하세요. 평균과 크기를 알면 합을 알 수 있습니다.",
            "First find the sum of the silhouettes in each cluster. A mean and a size give you a sum.",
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
            ({6: 0.33, 4: 0.21, 3: 0.30, 2: 0.29}, 0.05),
            ({2: 0.75, 3: 0.5, 4: 0.25}, 0.25),  # a gap of exactly the margin
        ],
        hint=(
            "가장 높은 점수를 먼저 구하고 각 k의 점수와 비교하세요. 점수가 아니라 k의 목록을 돌려줍니다.",
            "Find the highest score first, and compare each k's score with it. Return a list of k, not of scores.",
        ),
        mistakes=[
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
                    "A k whose gap equals the margin counts too.",
                ),
            ),
            (
                lambda scores, margin: sorted(scores),
                (
                    "모든 k가 통과합니다. 빼는 순서와, max가 k와 점수 중 무엇을 보는지 확인하세요.",
                    "Every k passes. Check the order of the subtraction, and whether max sees the keys or the scores.",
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
}
