"""Files that could give a wrong result unsaid. Each raises a doubt, and gives the right values once it is met."""

import numpy as np
import openpyxl
import pandas as pd
import pytest
from sklearn.metrics import silhouette_score

import clusterval as cv
from clusterval.data.scales import scale_points
from clusterval.logs.shares import shares_of_lines
from clusterval.study.dataset import completed

N = 120


def asked(data, **options):
    with pytest.raises(cv.OpenQuestions) as error:
        cv.read_table(data, **options)
    return error.value


def doubts(data, **options):
    return {flag.code: flag for flag in asked(data, **options).questions}


def survey(low=1, high=5):
    rng = np.random.default_rng(0)
    items = {f"{scale}{item}": rng.integers(low, high + 1, N) for scale in ("Calm", "Trust") for item in range(1, 5)}
    return pd.DataFrame({"who": [f"p{row}" for row in range(N)]} | items)


def with_scales(frame):
    items = list(frame)[1:]
    return pd.DataFrame({"column": items, "scale": [name[:-1] for name in items]}).assign(
        reverse=["yes" if name == "Trust2" else "" for name in items]
    )


@pytest.mark.parametrize(
    ("low", "high", "slip"), [(1, 5, 0), (1, 5, 6), (1, 5, 7), (1, 5, 12), (1, 7, 0), (1, 4, 5), (1, 5, 3.4)]
)
@pytest.mark.parametrize("column", ["Trust1", "Trust4"])
def test_one_mistyped_answer_moves_no_scale_and_is_named(low, high, slip, column):
    frame = survey(low, high).astype({column: float})
    frame.loc[30, column] = slip
    assert all(entry.reason == "item" for entry in asked(frame).codebook.entries[1:])
    assert f"row 30 of {column}" in asked(frame).message("en")
    table = cv.read_table(frame, codebook=with_scales(frame), yes=True)
    right = frame.filter(like="Trust").assign(Trust2=low + high - frame.Trust2).astype(float)
    right.loc[30, column] = np.nan
    assert table.features["Trust"].tolist() == pytest.approx(right.mean(axis=1).tolist())


@pytest.mark.parametrize(("low", "high"), [(0, 4), (0, 5), (1, 6), (0, 10), (-2, 2)])
def test_other_ranges_are_no_slips(low, high):
    frame = survey(low, high)
    entry = cv.read_table(frame, codebook=with_scales(frame)).codebook["Trust2"]
    assert (entry.min, entry.max) == (low, high)


@pytest.mark.parametrize(("high", "slips"), [(5, [6, 6]), (4, [5]), (6, [7]), (5, [6, 6, 0])])
def test_a_short_codebook_on_few_rows_finds_slips_by_the_whole_battery(high, slips):
    frame = survey(1, high)[:40].copy()
    frame.iloc[:, 5:] = frame.iloc[:, 5:].mask((frame.iloc[:, 5:] == high) & (frame.index >= 20)[:, None], 2)
    right = frame.filter(like="Trust").assign(Trust2=1 + high - frame.Trust2).astype(float)
    cells = list(zip((25, 30, 35), ("Trust1", "Trust2", "Trust3"), slips, strict=False))
    for row, column, slip in cells:
        frame.loc[row, column] = slip
        right.loc[row, column] = np.nan
    message = asked(frame, codebook=with_scales(frame)).message("en")
    assert all(f"row {row} of {column}" in message for row, column, _ in cells)
    table = cv.read_table(frame, codebook=with_scales(frame), yes=True)
    assert table.features["Trust"].tolist() == pytest.approx(right.mean(axis=1).tolist())


def with_trust(low, high):
    return survey().assign(**survey(low, high).filter(like="Trust"))


@pytest.mark.parametrize(("frame", "ends"), [(with_trust(1, 4), "1 ~ 4"), (survey(2, 6), "2 ~ 6")])
def test_a_reversal_on_an_odd_range_is_asked_about_until_its_ends_are_stated(frame, ends):
    error = asked(frame, codebook=with_scales(frame))
    assert f"Reversed on {ends}." in error.message("en")
    assert cv.read_table(frame, codebook=error.codebook).rows_used == N
    table = cv.read_table(frame, codebook=with_scales(frame).assign(min=1, max=7))
    right = frame.filter(like="Trust").assign(Trust2=8 - frame.Trust2)
    assert table.features["Trust"].tolist() == pytest.approx(right.mean(axis=1).tolist())


def test_seven_points_beside_five_are_no_doubt():
    frame = with_trust(1, 7)
    assert cv.read_table(frame, codebook=with_scales(frame)).codebook["Trust2"].max == 7


def test_a_rare_end_that_the_answers_thin_out_towards_is_taken_as_real_but_asked_about():
    frame = survey(1, 3)
    frame.loc[:9, "Trust1"] = [4] * 9 + [5]
    assert asked(frame, codebook=with_scales(frame)).codebook["Trust2"].max == 5


def test_a_step_that_nobody_chose_stays_on_a_usual_scale_and_a_stray_that_is_called_real_joins_it():
    frame = survey(2, 5)
    assert cv.read_table(frame, codebook=with_scales(frame)).codebook["Trust2"].min == 1
    frame.loc[3, "Trust1"] = 0
    assert cv.read_table(frame, codebook=with_scales(frame).assign(missing="none")).codebook["Trust2"].min == 0


def measured():
    return pd.DataFrame(np.random.default_rng(0).normal(50, 9, (N, 3)).round(1), columns=["speed", "power", "reach"])


@pytest.mark.parametrize("way", ["sum", "mean"])
@pytest.mark.parametrize("place", [0, 3])
def test_a_total_beside_its_parts_is_a_doubt(way, place):
    frame = measured()
    frame.insert(place, "overall", frame[["power", "reach"]].agg(way, axis=1).round(1))
    frame["who"] = [f"p{row}" for row in range(N)]
    assert doubts(frame)["total_column"].columns == ("overall",)
    assert cv.read_table(frame.drop(columns="overall")).features.shape == (N, 3)


@pytest.mark.parametrize("heading", ["Label", "segment", "k15", "라벨"])
def test_a_column_headed_like_labels_is_not_clustered_and_can_be_judged(heading):
    frame = measured().assign(**{heading: np.arange(N) % 15})
    assert f"To judge the clusters in {heading}" in asked(frame).message("en")
    assert list(cv.read_table(frame, yes=True).features) == ["speed", "power", "reach"]


def test_a_rate_is_a_measurement_and_namesakes_make_no_log():
    names = np.random.default_rng(0).choice([f"Ann {letter}" for letter in "ABCDEFGHIJKLMNOP"], N)
    frame = measured().rename(columns={"reach": "Visits per month"})
    frame = frame.assign(Name=names, Joined=pd.date_range("2020-01-01", periods=N).astype(str))
    frame.insert(0, "Customer ID", [f"C{row}" for row in range(N)])
    assert "Visits per month" in cv.read_table(frame).features


def workbook(frame, path, change):
    frame.to_excel(path, index=False, engine="openpyxl")
    book = openpyxl.load_workbook(path)
    change(book.active)
    book.save(path)
    return path


def test_a_hidden_column_is_a_doubt(tmp_path):
    file = workbook(
        measured(), tmp_path / "a.xlsx", lambda sheet: setattr(sheet.column_dimensions["B"], "hidden", True)
    )
    assert doubts(file)["hidden_column"].columns == ("power",)


def districts():
    provinces = np.repeat(["North", "South", "East"], N // 3)
    frame = pd.concat(
        [pd.DataFrame({"province": provinces, "district": [f"d{row % 40}" for row in range(N)]}), measured()], axis=1
    )
    return frame, (frame.province + " " + frame.district).tolist()


def test_a_name_in_merged_cells_holds_for_its_block_also_without_its_first_row(tmp_path):
    frame, names = districts()

    def merge(sheet):
        for top in (2, 42, 82):
            sheet.merge_cells(f"A{top}:A{top + 39}")

    file = workbook(frame, tmp_path / "a.xlsx", merge)
    table = cv.read_table(file, id="province,district", columns="speed,power", drop_rows="2")
    assert table.printed_ids.tolist() == names[1:]


def test_a_name_written_once_is_a_doubt(tmp_path):
    frame, names = districts()
    frame.assign(province=frame.province.mask(frame.province.duplicated())).to_csv(tmp_path / "a.csv", index=False)
    options = {"id": "province,district", "columns": "speed,power"}
    error = asked(tmp_path / "a.csv", **options)
    assert cv.read_table(tmp_path / "a.csv", **options, **error.options).printed_ids.tolist() == names
    assert cv.read_table(tmp_path / "a.csv", fill_down="none", **options).printed_ids[1] == "d1"


@pytest.mark.parametrize("is_half", [False, True])
def test_correlations_are_asked_about_and_become_distances(is_half, tmp_path):
    rng = np.random.default_rng(0)
    r = pd.DataFrame(rng.normal(size=(50, 3)).repeat(4, axis=1) + rng.normal(size=(50, 12))).add_prefix("item").corr()
    (r.where(np.tril(np.ones(r.shape, bool))) if is_half else r).to_csv(tmp_path / "r.csv")
    assert "similarities" in doubts(tmp_path / "r.csv")
    report = cv.analyse(tmp_path / "r.csv", similarities="yes", k=3, lang="en")
    assert report.chosen.score() == pytest.approx(silhouette_score(1 - r, report.chosen.labels, metric="precomputed"))
    assert "a matrix of similarities" in report.methods
    if not is_half:
        assert not cv.read_table(tmp_path / "r.csv", similarities="no", yes=True).kind.is_matrix
        np.save(tmp_path / "r.npy", r)
        assert "similarities" in doubts(tmp_path / "r.npy")
        (r * np.arange(1, 13) * np.arange(1, 13)[:, None]).to_csv(tmp_path / "r.csv")
        assert "symmetric" in doubts(tmp_path / "r.csv")


def without_diagonal(matrix, path):
    names = [f"item{number}" for number in range(len(matrix))]
    pd.DataFrame(np.where(np.eye(len(matrix)), np.nan, matrix), names, names).to_csv(path)
    return path


def gaps():
    x = np.array([1, 2, 4, 20, 23, 27, 50])
    return abs(x[:, None] - x)


@pytest.mark.parametrize("is_half", [False, True])
def test_a_blank_diagonal_does_not_tell_distances_from_similarities(is_half, tmp_path):
    values = gaps() / 64
    file = without_diagonal(np.tril(values) if is_half else values, tmp_path / "a.csv")
    with pytest.raises(cv.InputError, match="blank diagonal"):
        cv.read_table(file, yes=True)
    apart = cv.read_table(file, similarities="no")
    assert apart.features.to_numpy().tolist() == values.tolist()
    assert "distances" in [note.code for note in apart.notes]
    assert cv.read_table(file, similarities="yes").features.to_numpy().tolist() == (1 - values - np.eye(7)).tolist()


def test_negative_values_beside_a_blank_diagonal_are_similarities(tmp_path):
    file = without_diagonal(1 - gaps() / 32, tmp_path / "a.csv")
    assert "similarities" in doubts(file)
    assert cv.read_table(file, yes=True).features.to_numpy().tolist() == (gaps() / 32).tolist()


def test_counts_that_are_called_similarities_are_taken_from_the_largest(tmp_path):
    table = cv.read_table(without_diagonal(gaps(), tmp_path / "a.csv"), similarities="yes")
    assert table.features.iloc[0].tolist() == [0, 48, 46, 30, 27, 23, 0]


def log():
    rng = np.random.default_rng(0)
    days = pd.Timestamp("2026-01-01") + pd.to_timedelta(rng.integers(300, size=400), "D")
    customers = [f"C{number}" for number in rng.integers(60, size=400)]
    return pd.DataFrame({"Customer": customers, "Date": days.astype(str), "Amount": rng.integers(5, 200, 400)})


def money(frame, **options):
    return cv.read_table(frame, by="Customer", yes=True, **options).features["money"].sum()


@pytest.mark.parametrize("start", [["Total", "2026-12-19"], ["총 합계", None], [None, None], ["C1 Total", None]])
def test_a_logs_total_is_no_customer(start):
    lines = log()
    total = pd.DataFrame([[*start, lines.Amount.sum() if start[0] != "C1 Total" else 77]], columns=lines.columns)
    frame = pd.concat([lines, total], ignore_index=True)
    assert "totals" in doubts(frame, by="Customer")
    assert cv.read_table(frame, by="Customer", yes=True).grouping.account.whole.sales == lines.Amount.sum()


def test_a_doubt_about_a_logs_total_quotes_its_word_and_no_name():
    frame = pd.concat([log(), pd.DataFrame([{"Customer": "Ann Grand Total", "Amount": 77}])], ignore_index=True)
    message = asked(frame, by="Customer").message("en")
    assert "1 row (400)" in message and ": Grand Total." in message


def test_a_customer_called_total_something_is_one():
    assert money(log().replace({"C1": "Total Fitness"})) == log().Amount.sum()


@pytest.mark.parametrize(
    ("heading", "kept", "undone"),
    [("Status", "Paid", "Cancelled"), ("상태", "배송완료", "반품완료"), ("Cancelled", "N", "Y")],
)
def test_cancelled_lines_stop_yes_until_the_user_decides(heading, kept, undone):
    frame = log().assign(**{heading: np.where(np.arange(400) % 7, kept, undone)})
    sales = frame.Amount.groupby(frame[heading]).sum()
    with pytest.raises(cv.InputError, match=undone):
        money(frame)
    error = asked(frame, by="Customer")
    assert f"{undone} ({sales[undone] / sales.sum():.1%})" in error.message("en") and "yes=" not in error.message("en")
    assert money(frame, **error.options) == sales[kept]
    assert money(frame, keep_rows="all") == sales.sum()


def cancelled(heading, marks):
    return log().assign(**{heading: pd.Series(marks).where(np.arange(400) % 7 == 0)})


@pytest.mark.parametrize(
    "frame",
    [
        cancelled("Cancelled at", log().Date),
        cancelled("취소일시", log().Date.str.replace("-", "").astype(int)),
        cancelled("Return reason", np.resize(["Too small", "Broken"], 400)),
    ],
)
def test_lines_that_are_marked_by_a_filled_cell_stop_yes(frame):
    with pytest.raises(cv.InputError, match="is filled on 58 lines"):
        money(frame, date="Date")
    options = asked(frame, by="Customer", date="Date").options
    assert money(frame, **options) == frame.Amount[np.arange(400) % 7 > 0].sum()
    assert money(frame, date="Date", keep_rows="all") == frame.Amount.sum()


def test_a_no_under_a_heading_of_cancelling_marks_nothing():
    assert money(cancelled("Cancelled", ["N"] * 400)) == log().Amount.sum()


def test_words_that_undo_nothing_raise_no_doubt():
    frame = log().assign(Type=np.resize(["Returning", "Non-refundable", "Not cancelled", "Refund"], 400))
    frame.loc[frame.Type == "Refund", "Amount"] = -1
    assert money(frame) == frame.Amount.sum()


def test_a_column_of_refunds_stops_yes_and_can_be_taken_off():
    frame = log().assign(Refunded=np.where(np.arange(400) % 9, 0, 4))
    with pytest.raises(cv.InputError, match="Refunded"):
        money(frame)
    assert money(frame, refund="Refunded") == frame.Amount.sum() - frame.Refunded.sum()
    assert money(frame, refund="none") == frame.Amount.sum()


def continued():
    """Two lines to an order, of which the second has only its number and its amount."""
    first = log().assign(
        Name=[f"#{row}" for row in range(400)], Status=np.where(np.arange(400) % 7, "paid", "refunded")
    )
    return (
        pd.concat([first, first[["Name", "Amount"]].assign(Amount=3)]).sort_index(kind="stable").reset_index(drop=True)
    )


def test_what_is_written_once_for_an_order_holds_for_its_lines():
    table = cv.read_table(continued(), by="Customer", order="Name", drop_where="Status=refunded", yes=True)
    paid = log()[np.arange(400) % 7 > 0]
    assert table.features["frequency"].sum() == len(paid)
    assert table.features["money"].sum() == paid.Amount.sum() + 3 * len(paid)


@pytest.mark.parametrize(
    "left", [["Order No", "Date", "Customer"], ["Customer", "Order No", "Date"], ["Customer", "Date"]]
)
def test_a_new_order_without_a_customer_is_not_the_one_aboves(left):
    frame = continued().rename(columns={"Name": "Order No"}).assign(Item="Tea")
    is_guest = frame.index // 2 % 10 == 5
    frame.loc[is_guest, "Customer"] = None
    frame.loc[1::2, "Order No"] = None
    frame.loc[::2, "Date"] = pd.date_range("2026-01-01", periods=400).astype(str)
    frame = frame[[*left, "Item", "Amount"]]
    assert money(frame) == frame.Amount[~is_guest].sum()
    assert money(frame, **asked(frame, by="Customer").options) == frame.Amount[~is_guest].sum()


def test_a_customer_who_is_written_once_heads_all_their_orders():
    frame = log().sort_values("Customer", ignore_index=True)
    assert money(frame.assign(Customer=frame.Customer.mask(frame.Customer.duplicated()))) == frame.Amount.sum()


def test_a_likely_order_number_stops_yes():
    frame = continued().drop(columns="Status")
    frame["Customer"] = frame.Customer.ffill()
    with pytest.raises(cv.InputError, match="Name"):
        money(frame)


def test_a_category_of_lines_is_described_and_one_of_customers_is_tested():
    frame = log().assign(Size=np.random.default_rng(1).choice(["large", "small"], 400))
    frame["Town"] = np.where(frame.Customer.str.len() > 2, "far", "near")
    report = cv.analyse(frame, by="Customer", k=2, yes=True, quick=True, lang="en")
    assert list(report.record["outcomes"]) == ["Town"]
    clusters = frame.Customer.map(report.members.set_index("Customer")["cluster"])
    (size,) = shares_of_lines(report.data, report.chosen.partition)
    assert size.counts.tolist() == pd.crosstab(frame.Size, clusters).loc[["small", "large"]].to_numpy().tolist()
    assert "without a" in report.results and "Size" in report.results


@pytest.mark.parametrize(
    ("frame", "options"),
    [
        (log().assign(Shipped=log().Date[::-1].to_numpy()), {"by": "Customer"}),
        (pd.DataFrame({"kind": list("abc") * 9, "sort": list("xyz") * 9}), {}),
        (measured().assign(kind=list("abc") * 40), {"columns": "speed,kind", "algorithm": "ward"}),
    ],
)
def test_yes_is_not_advised_where_it_would_be_refused(frame, options):
    error = asked(frame, **options)
    with pytest.raises(cv.InputError) as refusal:
        cv.analyse(frame, yes=True, **options)
    assert refusal.value.message("en").splitlines()[0] in error.message("en") and "yes=" not in error.message("en")


def test_an_end_that_the_user_gave_outranks_the_answers_when_the_other_is_left_open():
    frame = with_trust(1, 4)
    entry = cv.read_table(frame, codebook=with_scales(frame).assign(max=5), yes=True).codebook["Trust2"]
    assert (entry.min, entry.max) == (1, 5)


@pytest.mark.parametrize(("values", "points"), [([1, 4, 7, 8], [1, 4, 7, 8]), ([1, 4, 5, 8], [1, 4, 5])])
def test_an_eight_is_a_point_of_a_scale_only_beside_a_seven(values, points):
    assert scale_points(np.array(values)).tolist() == points


def test_a_square_table_whose_halves_differ_is_no_matrix_of_distances():
    flows = gaps().astype(float)
    flows[1, 0] = 0
    assert completed(flows) is None


def test_covariances_with_a_blank_pair_are_still_a_doubt():
    covariances = measured().assign(lift=np.arange(N)).cov()
    covariances.iloc[0, 1] = covariances.iloc[1, 0] = np.nan
    assert "symmetric" in doubts(covariances)


def test_a_dated_line_is_a_total_by_its_customer_and_not_by_its_product():
    frame = log().assign(Product=np.resize(["Total", "Tea"], 400))
    frame.loc[7, "Customer"] = "Total"
    assert doubts(frame, by="Customer")["totals"].values["rows"] == ["7"]


@pytest.mark.parametrize(("heading", "remark"), [("Notes", "Cancelled"), ("비고", "품절 취소 처리")])
def test_a_cancellation_among_remarks_stops_the_run(heading, remark):
    lines = log()
    lines[heading] = [remark if row < 30 else f"door code {row}" for row in range(len(lines))]
    with pytest.raises(cv.InputError, match="30 lines"):
        money(lines)
    assert money(lines, drop_where=f"{heading}={remark}") == lines.Amount[30:].sum()


def test_lines_with_an_amount_alone_are_asked_about():
    lines = log()
    total = lines.Amount.sum()
    lines.loc[[3, 4, 90], ["Customer", "Date"]] = None
    with pytest.raises(cv.InputError, match="3 lines"):
        money(lines)
    assert money(lines, fill_down="Date,Customer") == total
    assert money(lines, fill_down="none") == total - lines.Amount[[3, 4, 90]].sum()


def test_a_replay_on_a_changed_file_asks_for_the_rows_that_were_left_out(tmp_path):
    file = tmp_path / "a.csv"
    frame = pd.DataFrame(np.random.default_rng(0).normal(size=(30, 2)), columns=["a", "b"])
    frame.to_csv(file, index=False)
    record = cv.analyse(file, drop_rows="5", k=2, quick=True).record
    (frame + 1).to_csv(file, index=False)
    with pytest.raises(cv.InputError, match=r"numbers \(5\)"):
        cv.analyse(file, replay=record, k=2, quick=True)
    assert cv.analyse(file, replay=record, drop_rows="5", k=2, quick=True).data.rows_used == 29


@pytest.mark.parametrize("heading", ["lifetime_value", "Overtime pay", "sales per day", "time (ms)", "일시불 금액"])
def test_amounts_as_large_as_excels_dates_stay_numbers(heading):
    amounts = np.random.default_rng(0).integers(20_000, 70_000, 40)
    table = cv.read_table(pd.DataFrame({heading: amounts, "x": np.arange(40) / 3}), columns=[heading, "x"])
    assert table.features[heading].tolist() == amounts.tolist()


@pytest.mark.parametrize("spelling", ["%Y-%m-%d", "%d-%b-%y", "%b %d, %Y", "%Y%m%d", "%y%m%d"])
def test_what_is_set_aside_as_a_date_is_read_as_one_when_it_is_chosen(spelling):
    days = np.arange(40) * 17
    dates = (pd.Timestamp("2004-06-30") + pd.to_timedelta(days, "D")).strftime(spelling)
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"x": rng.random(40), "y": rng.random(40), "joined": [text.lstrip("0") for text in dates]})
    assert cv.read_table(frame, yes=True).set_aside == {"joined": "date"}
    chosen = cv.read_table(frame, columns="x,joined", dates="ymd" if spelling == "%y%m%d" else None)
    assert chosen.features["joined"].tolist() == (days.max() - days).tolist()


@pytest.mark.parametrize("codebook", [None, "first/codebook.csv"])
def test_a_replay_on_a_changed_file_keeps_the_scales_and_checks_the_cells(codebook, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    items = pd.DataFrame(np.random.default_rng(0).integers(1, 6, (60, 4)), columns=["a1", "a2", "b1", "b2"])
    items.to_csv("a.csv", index=False)
    lines = pd.DataFrame({"column": list(items), "role": "variable", "scale": list("aabb"), "reverse": ["", "yes"] * 2})
    cv.analyse("a.csv", codebook=lines, k=2, quick=True, yes=True).save("first", "md")
    items.loc[7, "a2"] = 55
    items.to_csv("a.csv", index=False)
    options = {"replay": "first/record.json", "codebook": codebook, "k": 2, "quick": True}
    with pytest.raises(cv.OpenQuestions, match="55"):
        cv.analyse("a.csv", **options)
    features = cv.analyse("a.csv", yes=True, **options).data.features
    assert list(features) == ["a", "b"] and features.min(axis=None) >= 1


def test_ratings_of_pairs_with_a_blank_diagonal_are_asked_about():
    kinds = np.arange(12) // 4
    alike = pd.DataFrame(np.where(kinds[:, None] == kinds, 8.0, 2), columns=list("abcdefghijkl"))
    alike = alike.mask(np.eye(12, dtype=bool))
    with pytest.raises(cv.OpenQuestions) as questions:
        cv.read_table(alike)
    assert "similarities='yes'" in questions.value.message("en").replace('"', "'")
    assert cv.sweep(cv.read_table(alike, similarities="yes"), "2-4").suggested == "k=3"


def test_a_total_with_one_slip_is_still_asked_about():
    parts = pd.DataFrame(np.random.default_rng(0).normal(50, 9, (60, 3)).round(1), columns=["x", "y", "z"])
    frame = parts.assign(composite=parts.sum(axis=1) + 27 * (parts.index == 4), sex=["f", "m"] * 30)
    with pytest.raises(cv.OpenQuestions, match="composite"):
        cv.read_table(frame)


def test_a_few_dashes_that_were_read_as_missing_are_named(tmp_path):
    counts = pd.DataFrame(np.random.default_rng(0).integers(1, 90, (40, 2)), columns=["fires", "thefts"])
    counts.astype(str).mask(counts < 5, "-").to_csv(tmp_path / "a.csv", index=False)
    notes = cv.read_table(tmp_path / "a.csv", yes=True).notes
    assert [note.values["columns"] for note in notes if note.code == "dashes"] == [["fires", "thefts"]]


def test_one_huge_value_does_not_make_a_column_a_total():
    frame = pd.DataFrame(np.random.default_rng(0).normal(50, 9, (60, 4)).round(1), columns=["w", "x", "y", "z"])
    frame.loc[4, "w"] = 90_000
    table = cv.read_table(frame.assign(sex=["f", "m"] * 30), yes=True)
    assert "total_column" not in [flag.code for flag in table.assumed]


@pytest.mark.parametrize(("chosen_by", "is_ours"), [("user", False), ("rule", True)])
def test_a_replay_keeps_a_choice_that_we_would_not_suggest_and_who_made_it(chosen_by, is_ours, tmp_path):
    values = np.random.default_rng(0).normal(size=(60, 2)) + 9 * (np.arange(60) % 2)[:, None]
    pd.DataFrame(values, columns=["x", "y"]).to_csv(tmp_path / "a.csv", index=False)
    record = cv.analyse(tmp_path / "a.csv", k="2-4", choose=4, quick=True).record | {"chosen_by": chosen_by}
    again = cv.analyse(tmp_path / "a.csv", replay=record, k="2-4", quick=True)
    assert (again.chosen.k, again.is_stored_choice) == (4, is_ours)
