"""Where the winner lies in the range of k, which depends on the reader's own parameters."""

from clusterval.lessons.language import t


def on_the_range(k: int, k_min: int, k_max: int) -> str:
    if k == k_max:
        return t(
            f"k = {k}에서 범위가 끝납니다. 더 큰 k도 확인해야 합니다.",
            f"The range ends at k = {k}, so larger values need checking too.",
        )
    if k == 2:
        return t("k = 2는 점수를 매길 수 있는 가장 작은 k입니다.", "No k below 2 can be scored.")
    if k == k_min:
        return t(
            f"k = {k}에서 범위가 시작됩니다. 더 작은 k도 확인해야 합니다.",
            f"The range starts at k = {k}, so smaller values need checking too.",
        )
    return t(f"k = {k}의 양옆은 모두 시도한 범위 안에 있습니다.", f"We tried values on both sides of k = {k}.")
