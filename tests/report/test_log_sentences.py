"""What a report says of a log. Every sentence of report_log.toml is rendered here."""

import tomllib
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import clusterval as cv
from clusterval.wording import catalogue
from tests.data.test_logs import by_pandas, shop

RELEASED = Path(__file__).parents[1] / "storage/released/logs"


def methods(data, lang, **options):
    return cv.analyse(data, **{"k": 2, "quick": True, "yes": True, "lang": lang} | options).methods


def test_the_methods_define_the_three_and_account_for_every_line():
    frame = shop(3, orders=120)
    everyone = by_pandas(frame)
    sales = frame.Quantity * frame.UnitPrice
    guests = frame.CustomerID.isna()
    text = methods(frame, "en", by="CustomerID")
    assert f"a log of {len(frame)} lines, dated from {frame.InvoiceDate.min():%Y-%m-%d} to" in text
    assert f"orders (InvoiceNo) with a purchase, of which there were {everyone.frequency.sum():.0f} in all" in text
    assert f"UnitPrice × Quantity, net of refunds ({((sales < 0) & ~guests).sum()} lines)" in text
    share = f"{sales[guests].sum() / sales.sum():.1%}".replace("-", "−")
    assert f"named on {guests.sum()} lines ({share} of net sales)" in text
    assert f"excluded {everyone.frequency.isna().sum()} customers with no purchase" in text
    assert "(Recency in days, Frequency, Money spent)" in text and "All " not in text and "blank" not in text
    remaining = (everyone.frequency.notna() & (everyone.money > 0)).sum()
    assert f"The remaining {remaining} cases were analysed." in text


@pytest.mark.parametrize("lang", ["en", "ko"])
def test_every_sentence_is_rendered(lang, monkeypatch):
    said = set()
    call = catalogue.Voice.__call__
    monkeypatch.setattr(catalogue.Voice, "__call__", lambda self, key, /, **v: said.add(key) or call(self, key, **v))

    frame = shop(3, orders=120).assign(**{name: lambda own: np.arange(len(own)) % 13 + 0.5 for name in "abcd"})
    frame["Channel"] = np.where(frame.index % 3, "web", "store")
    frame.loc[:40, "CustomerID"] = None
    frame.loc[50:55, ["InvoiceDate", "UnitPrice"]] = None
    lines = {"column": [*"abcd", "mean_order"], "role": "outcome", "combine": ["sum", "mean", "min", "max", "mean"]}
    text = methods(frame, lang, by="CustomerID", codebook=pd.DataFrame(lines))
    assert lang == "en" or "(최근 경과일, 구매 빈도, 총구매액)" in text
    channel = pd.DataFrame({"column": ["Channel"], "role": "variable", "type": "category"})
    methods(frame, lang, by="CustomerID", codebook=channel, metric="gower")
    methods(frame, lang, by="CustomerID", date="none", order="none", amount="a")
    methods(frame, lang, by="CustomerID", order="none", amount="none")
    methods(frame.dropna(), lang, columns="a,InvoiceDate")
    methods(
        RELEASED / "log.csv",
        lang,
        by="Customer",
        replay=RELEASED / "report/record.json",
        codebook=RELEASED / "report/codebook.csv",
    )

    sentences = tomllib.loads((Path(catalogue.__file__).with_name(lang) / "report_log.toml").read_text("utf-8"))
    assert {f"{section}.{key}" for section, keys in sentences.items() for key in keys} <= said
