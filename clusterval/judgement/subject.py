"""The candidate that is described, and what a text calls it, its clusters and its variables."""

from collections.abc import Sequence
from functools import cached_property

from clusterval.errors import InputError, at_most, voice
from clusterval.indices import INDICES
from clusterval.indices.index import Index
from clusterval.indices.silhouette import Silhouette
from clusterval.naming import VariableName, candidate_phrase, cluster_phrase, cluster_titles
from clusterval.settings import Settings, as_list, spelt
from clusterval.study.baseline.baseline import Baseline
from clusterval.study.comparison import Candidate
from clusterval.study.method import Maker
from clusterval.study.study import Study
from clusterval.wording.catalogue import DocumentVoice

KOREAN_COUNTERS = ("마리", "가구", "세대")  # besides any of one syllable: 47곳, but 47개 지역


class Subject:
    def __init__(self, study: Study, settings: Settings, stored_choice: str | None = None) -> None:
        self.study = study
        self.data = study.data
        self.settings = settings
        self.say = DocumentVoice(voice(settings.lang).lang)
        self.by_user = settings.choose is not None
        self.chosen = study.described(settings.choose if self.by_user else stored_choice)
        self.names = as_list(settings.names)
        different_names = set(self.names) - {""}
        if settings.names is not None and not len(self.names) == len(different_names) == self.chosen.k:
            raise InputError("names", names=len(different_names), k=self.chosen.k)

    @property
    def is_stored_choice(self) -> bool:
        """Whether a replay keeps a candidate that we would no longer suggest."""
        return not self.by_user and self.chosen is not self.study.described()

    @property
    def silhouette(self) -> Silhouette:
        return self.chosen.result("silhouette")

    @cached_property
    def makers(self) -> dict[str, Maker]:
        return self.study.makers_with(self.settings.made_by)

    @cached_property
    def baseline(self) -> Baseline | None:
        return self.study.baseline_of(self.chosen.name, self.settings.made_by)

    @property
    def baseline_score(self) -> float | None:
        return self.baseline.mean if self.baseline else None

    @cached_property
    def baselines(self) -> dict[str, Baseline]:
        """Of the chosen candidate, and of as many others as the study compares."""
        own = {self.chosen.name: self.baseline} if self.baseline else {}
        return self.study.baselines(self.settings.made_by) | own

    @cached_property
    def added_indices(self) -> list[Index]:
        """Those that the user named, and those that go with a density method unless the user omits them."""
        usual = [index.name for index in self.study.usual_indices(self.settings.made_by)]
        wanted = {*usual, *spelt(self.settings.add)} - set(spelt(self.settings.omit))
        return [index for index in INDICES if index.name in wanted and not index.by_default]

    @cached_property
    def labels(self) -> list[str]:
        """The user's names for the clusters, their value labels, or their keywords. Empty if they have none."""
        return self.names or self.study.names_of(self.chosen, self.settings.strike, self.settings.restore)

    @cached_property
    def titles(self) -> list[str]:
        """The clusters as tables and figures call them."""
        return cluster_titles(self.chosen.partition.clusters, self.labels, self.say)

    @cached_property
    def phrases(self) -> list[str]:
        """The clusters as sentences call them."""
        return [cluster_phrase(label, self.say) for label in self.labels or self.chosen.partition.clusters]

    @cached_property
    def variable_names(self) -> dict[str, VariableName]:
        return self.data.variable_names(self.say)

    def name(self, column: str) -> str:
        return self.variable_names.get(column, (column,))[0]

    def listed(self, columns: Sequence[str], most: int = 8) -> list[str]:
        return at_most(list(map(self.name, columns)), most)

    def called(self, candidate: Candidate) -> str:
        return candidate_phrase(candidate.name, self.say)

    def count(self, n: int) -> str:
        """So many rows, in the report's unit: "342 cases", or 342명."""
        unit = self.settings.unit
        is_korean = self.say.lang == "ko"
        if unit in ("명", "people") or (is_korean and (unit == "respondents" or (self.data.has_scales and not unit))):
            return self.say("name.people", n=n)
        if unit:
            is_counter = len(unit) == 1 or unit.startswith("개") or unit in KOREAN_COUNTERS
            return self.say("name.units" if is_counter else "name.counted_units", n=n, unit=unit)
        return self.say(f"name.{self.data.kind.unit}", n=n)

    def sentence_of(self, key: str, /, **values: object) -> str:
        """A sentence of the catalogue, with its capital."""
        text = self.say(key, **values)
        if self.say.lang == "en" and not text.startswith("k ="):
            text = text[0].upper() + text[1:]
        return text.replace("수준 수준", "수준")  # a variable's own name may end in the word that we put after it
