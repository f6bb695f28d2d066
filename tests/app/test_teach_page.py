"""A teacher's way from a class list to the workbook of marks, in the real page."""

import zipfile

import openpyxl
from playwright.sync_api import expect

from clusterval.wording.catalogue import Voice
from tests.app.driving import User
from tests.app.teacher import answered, zipped
from tests.lessons.worksheets.test_marks import solved

ROSTER = "통계학 수강생,,\n번호,학번,이름\n1,101,가람\n2,102,나래\n3,103,<b>다온\n4,104,라온\n5,105,마루\n합계,5,\n"


class Teacher(User):
    def words(self, key, **values):
        return Voice(self.lang)(f"teach.{key}", **values)

    def take(self, button, folder):
        with self.page.expect_download() as download:
            button.click()
        download.value.save_as(path := folder / download.value.suggested_filename)
        return path


def test_from_a_class_list_to_the_workbook(tab, address, tmp_path):
    tab.goto(address)
    assert tab.locator("a[lang=ko]").count() == 5
    tab.goto(tab.get_by_role("link", name="가르치기").evaluate("link => link.href"))
    teacher = Teacher(tab, "ko")
    teacher.press("step_sheets")
    (tmp_path / "통계학.csv").write_text(ROSTER, encoding="cp949")
    teacher.give("choose_list", tmp_path / "통계학.csv")
    teacher.click(tab.get_by_role("checkbox", name="105 마루"))
    teacher.click(teacher.button("make", n=4))

    with zipfile.ZipFile(teacher.take(tab.get_by_role("button", name="나누어 줄 노트북"), tmp_path)) as sheets:
        assert not any("key" in name or "105" in name for name in sheets.namelist())
        right = answered(sheets.read("students/101.ipynb"), solved("101"))
        unclear = answered(sheets.read("students/102.ipynb"), ["my_own_way()", *solved("102")[1:]])
    (tmp_path / "in.zip").write_bytes(zipped({"a/sheet.ipynb": right, "b/sheet.ipynb": unclear}))
    teacher.press("to_collect")
    teacher.give("choose_files", tmp_path / "in.zip")
    tab.get_by_label("103 <b>다온 1a").focus()
    for answer in solved("103", divisor=3):
        tab.keyboard.type(answer)
        tab.keyboard.press("Enter")
    teacher.press("to_marks")

    expect(tab.locator(".lines tbody th button")).to_have_text(["102 나래", "101 가람", "103 <b>다온", "104 라온"])
    expect(tab.locator(".work")).to_contain_text("mean_silhouette = my_own_way()")
    expect(tab.locator(".mistakes")).to_contain_text("2가 아닌 3으로 나눔")
    tab.get_by_label("1a 점수").select_option("0.5")
    teacher.settle()
    tab.reload()
    book = openpyxl.load_workbook(teacher.take(teacher.button("get_marks"), tmp_path))
    rows = [(row[0], row[3]) for row in book["점수"].iter_rows(min_row=2, values_only=True)]
    assert rows == [("101", 3), ("102", 2.5), ("103", 2), ("104", None)]


def test_the_progress_of_the_course_covers_no_work(tab, address):
    tab.route("**/ask", lambda route: route.request.post_data_json["action"] == "course" or route.continue_())
    tab.goto(address.replace("/start?", "/teach/?"))
    Teacher(tab, "en").button("course_zip").click()
    bar = tab.get_by_role("progressbar").bounding_box()
    main = tab.locator("main").bounding_box()
    assert bar["y"] >= main["y"] + main["height"]
