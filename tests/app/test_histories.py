"""Random actions from two tabs. Whatever happened before, a download is the command's report for what its tab shows."""

import os
from contextlib import redirect_stdout
from dataclasses import dataclass, field, replace
from functools import cache
from io import StringIO
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
import pandas as pd
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from clusterval.app.form.dispatcher import FormDispatcher
from clusterval.cli import main
from clusterval.document.blocks import Figure
from tests.app.tab import Tab

COLUMNS = ("height", "weight", "speed")
BAD_FILES = {"scan.pdf": b"%PDF-1.7\n\0\xff\xfe\0" * 9, "empty.csv": b"", "torn.xlsx": b"PK\x03\x04 torn"}


def table(number):
    rng = np.random.default_rng(number)
    centres = rng.normal(50, 15, (3, 3))
    values = centres[np.arange(18) % 3] + rng.normal(0, 2, (18, 3))
    return pd.DataFrame(values.round(2), columns=COLUMNS)


FILES = {"north.csv": table(1), "south.csv": table(2)}


@dataclass(frozen=True)
class Wanted:
    """What the user of a tab has asked for, kept apart from the form."""

    file: str
    ignored: frozenset = frozenset()
    algorithm: str | None = None
    dropped: int | None = None
    choose: int | None = None


@cache
def by_command(wanted, lang):
    FILES[wanted.file].to_csv(wanted.file, index=False)
    roles = ["ignore" if column in wanted.ignored else "variable" for column in COLUMNS]
    pd.DataFrame({"column": COLUMNS, "role": roles}).to_csv("roles.csv", index=False)
    options = {"--algorithm": wanted.algorithm, "--drop-rows": wanted.dropped, "--choose": wanted.choose}
    words = [str(word) for pair in options.items() if pair[1] for word in pair]
    fixed = [
        "--k",
        "2-3",
        "--codebook",
        "roles.csv",
        "--format",
        "md",
        "--omit",
        "notes",
        "--out",
        "out",
        "--overwrite",
    ]
    with redirect_stdout(StringIO()):
        assert main(["report", wanted.file, "--lang", lang, "--yes", *fixed, *words]) == 0
    return Path("out/report.md").read_bytes()


@dataclass
class User:
    tab: Tab
    history: list = field(default_factory=list)

    @property
    def wanted(self):
        return self.history[-1]

    def wants(self, **changes):
        self.history.append(replace(self.wanted, **changes))


class TwoTabs(RuleBasedStateMachine):
    tabs = st.integers(0, 1)
    downloads = 0

    @initialize()
    def begin(self):
        self.work = mkdtemp(dir=os.curdir)
        dispatcher = FormDispatcher(lang="en", work=self.work)
        self.users = [User(Tab(dispatcher)), User(Tab(dispatcher))]
        for tab, file in enumerate(FILES):
            self.open(tab, file)

    @rule(tab=tabs, file=st.sampled_from(list(FILES)))
    def open(self, tab, file):
        user = self.users[tab]
        user.tab.open(file, FILES[file])
        user.tab.ask("change", k="2-3", omit="notes")
        user.history = [Wanted(file)]

    @rule(tab=tabs, name=st.sampled_from(list(BAD_FILES)), action=st.sampled_from(["open", "saved"]))
    def drop_a_bad_file(self, tab, name, action):
        assert self.users[tab].tab.upload(action, {name: BAD_FILES[name]})["refusal"]

    @rule(tab=tabs, column=st.sampled_from(COLUMNS[:2]), checks=st.booleans())
    def change_a_role(self, tab, column, checks):
        user = self.users[tab]
        check = checks and user.tab.submit("check")  # it runs while the change is made
        user.wants(ignored=user.wanted.ignored ^ {column})
        user.tab.edit(**{column: {"role": "ignore" if column in user.wanted.ignored else "variable"}})
        assert not check or check.result().get("error", {"code": "cancelled"})["code"] == "cancelled"

    @rule(tab=tabs, algorithm=st.sampled_from([None, "ward"]), dropped=st.sampled_from([None, 5]), stops=st.booleans())
    def change_options(self, tab, algorithm, dropped, stops):
        user = self.users[tab]
        user.wants(algorithm=algorithm, dropped=dropped)
        reply = user.tab.submit("change", algorithm=algorithm, drop_rows=dropped and str(dropped))
        if stops:
            user.tab.ask("cancel")
        user.tab.take(reply)

    @rule(tab=tabs, k=st.integers(2, 3))
    def pick(self, tab, k):
        user = self.users[tab]
        user.wants(choose=k)
        user.tab.ask("choose", name=f"k={k}")

    @rule(tab=tabs)
    def undo(self, tab):
        user = self.users[tab]
        if len(user.history) > 1:
            user.history.pop()
            user.tab.ask("undo")

    @rule(tab=tabs, step=st.sampled_from(["file", "variables", "clusters"]), lang=st.sampled_from(["en", "ko"]))
    def look(self, tab, step, lang):
        user = self.users[tab]
        shown = user.tab.ask("look", step=step, lang=lang)
        assert (shown["file"], shown["options"]["algorithm"]) == (user.wanted.file, user.wanted.algorithm)
        for line in shown["view"].get("lines", []):
            assert (line["role"] == "ignore") == (line["column"] in user.wanted.ignored)

    @rule()
    def restart(self):
        dispatcher = FormDispatcher(lang="en", work=self.work)
        for user in self.users:
            kept_as = user.tab.place["session"]
            user.tab.dispatcher = dispatcher
            assert user.tab.ask("undo")["refusal"]["code"] == "form_restarted"
            user.tab.open(user.wanted.file, FILES[user.wanted.file])
            assert not user.tab.ask("go_on", name=kept_as)["refusal"]
            user.history = [user.wanted]

    @rule(tab=tabs)
    def download(self, tab):
        user = self.users[tab]
        lang = user.tab.place["lang"]
        downloaded = user.tab.download("md")
        # To pick the very k that we suggest is to take the suggestion.
        user.tab.ask("check")
        suggested = user.tab.look("clusters")["suggested"]
        is_own = user.wanted.choose and f"k={user.wanted.choose}" != suggested
        assert downloaded == by_command(user.wanted if is_own else replace(user.wanted, choose=None), lang)
        TwoTabs.downloads += 1

    def teardown(self):
        for tab in range(len(getattr(self, "users", []))):
            self.download(tab)


def test_every_download_is_the_commands_report_for_what_its_tab_shows(monkeypatch):
    monkeypatch.setattr(Figure, "begin", lambda *_: None)  # the words and tables are compared
    monkeypatch.setattr(Figure, "image", lambda *_: b"")
    limits = settings(
        max_examples=12, stateful_step_count=25, deadline=None, database=None, suppress_health_check=list(HealthCheck)
    )
    run_state_machine_as_test(seed(0)(TwoTabs), settings=limits)
    assert TwoTabs.downloads >= 24
