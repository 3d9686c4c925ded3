"""Sets a homework, does it by tapping on a phone, and marks it into a gradebook."""
import csv
import json
import zipfile
from pathlib import Path
from xml.etree import ElementTree

from browser import Browser
from student import (assert_accessible, downloaded, export, fetched, give, labels_in_figure, run,
                     serve, tap, tap_node, towerviz, write)

ROSTER = """Student,ID,SIS User ID,SIS Login ID,Section,Week 5 (77)
    Points Possible,,,,,20
"Lovelace, Ada",1,,,A,
"Gödel, Kurt",2,,,A,
"Łukasiewicz, Jan",3,,,A,
"""


def set_homework(asks: str) -> Path:
    homework = write("week5.homework", "# Week 5\nseed spring\n" + asks)
    towerviz("gen", homework, "--roster", write("r.csv", ROSTER), "-o", "sheets")
    return homework


def begin(tab: Browser, name: str) -> None:
    if not tab.value("naming.open"):
        tap(tab, "#finish")
        tap(tab, "#handing-in button", "Change the name")
    tab.paste("#student", name)
    tap(tab, "#begin")
    tap(tab, "#modes-list button", "Question 1")


def tap_steps(tab: Browser, steps: str) -> None:
    for line in steps.splitlines():
        node, values = line.split(":")
        tap_node(tab, node)
        for value in filter(None, values.split(",")):
            give(tab, *value.split())
        tap(tab, "#step")


def three_students(tab: Browser) -> None:
    homework = set_homework("ask dijkstra 6\n")
    page = export(homework)
    assert "Lovelace" not in page.read_text(encoding="utf-8")
    tab.resize(360, 640, is_phone=True)
    Path("answers").mkdir()
    for typed, listed, habit in [("ada LOVELACE", "Lovelace, Ada", ""),
                                 ("Kurt Godel", "Gödel, Kurt", ""),
                                 ("Jan Lukasiewicz", "Łukasiewicz, Jan", "--mistake edge-only")]:
        steps = towerviz("steps", f"sheets/{listed}/1.graph", *habit.split())
        if "Kurt" in typed:
            lines = steps.splitlines()
            last = lines[-1][0]
            at = max(i for i, line in enumerate(lines[:-1]) if f" {last} " in line)
            before, after = lines[at].split(f" {last} ")
            number, comma, rest = after.partition(",")
            lines[at] = f"{before} {last} {int(number) + 0.5}{comma}{rest}"
            steps = "\n".join(lines) + "\n"
        tab.visit(page)
        begin(tab, typed)
        tap_steps(tab, steps)
        shown = tab.value("document.body.innerText")
        assert not any(word in shown for word in ("wrong", "Step 1 is", "Score", "✓")), shown
        tab.press("Escape", "u", " ", "End", "R", "N")
        tab.visit(page)
        tap(tab, "#finish")
        tap(tab, "#download-answers")
        answer = downloaded(tab)
        assert answer.decode() == f"student {typed}\n\nquestion 1\n{steps}", answer
        Path(f"answers/{listed}.txt").write_bytes(answer)
    summary = towerviz("mark", "answers", "--sheets", homework, "--roster", "r.csv", "-o", "marked")
    assert "towerviz --mistake edge-only marked/maps/edge-only.graph" in summary, summary
    with open("marked/gradebook.csv", encoding="utf-8") as file:
        marks = [float(row[-1]) for row in list(csv.reader(file))[2:]]
    assert marks[:2] == [20, 16.6] and marks[2] < 16, marks


def other_forms_of_answer(tab: Browser) -> None:
    homework = set_homework("ask dfs 6\nask kruskal 6\nask towers 5x5\nask bellman-ford 6\n")
    tab.resize(360, 640, is_phone=True)
    tab.visit(export(homework))
    assert_accessible(tab)
    begin(tab, "Ada Lovelace")
    steps = [towerviz("steps", f"sheets/Lovelace, Ada/{number}.graph") for number in (1, 2, 4)]
    times = {int(time): line[0] for line in steps[0].splitlines() for time in line[3:].split("/")}
    for time in sorted(times):
        tap_node(tab, times[time])
    tap(tab, "#modes-list button", "Question 2")
    for line in steps[1].splitlines():
        tap_node(tab, line[0])
        tap_node(tab, line[4])
    tap(tab, "#modes-list button", "Question 3")
    rulers = [one for one in labels_in_figure(tab) if one["text"] in "01234"]
    given = Path("sheets/Lovelace, Ada/3.txt").read_text(encoding="utf-8").splitlines()[2:7]
    solved = towerviz("solve", "sheets/Lovelace, Ada/3.txt").splitlines()
    cells = [(given[y][x], solved[y][x], {"x": rulers[x]["x"], "y": rulers[5 + y]["y"]})
             for y in range(5) for x in range(5)]
    for owner in {owner for _, owner, _ in cells} - set(".#"):
        if owner == "+":
            tap(tab, "#tools-list button", "Tie")
        for before, after, place in sorted(cells, key=lambda cell: cell[0] == "."):
            if after == owner and before in (owner, "."):
                tab.touch(place)
    tap(tab, "#modes-list button", "Question 4")
    for line in steps[2].splitlines()[:-1]:
        for value in line.split(":")[1].split(","):
            give(tab, *value.split())
        tap(tab, "#step")
    tab.visit(export(homework))
    assert_accessible(tab)
    tap(tab, "#finish")
    tap(tab, "#download-answers")
    Path("answers").mkdir()
    Path("answers/Ada Lovelace.txt").write_bytes(downloaded(tab))
    for sheets in (homework, "sheets"):
        towerviz("mark", "answers", "--sheets", sheets, "--roster", "r.csv", "-o", "marked")
        feedback = Path("marked/feedback/Lovelace, Ada.txt").read_text(encoding="utf-8")
        assert feedback.count("points: 100/100") == 5, feedback


def coming_back(tab: Browser) -> None:
    page = export(set_homework("ask bfs 6\nask dfs 6\n"))
    tab.resize(360, 640, is_phone=True)
    tab.visit(page)
    begin(tab, "Ada Lovelace")
    tap_node(tab, "A")
    give(tab, "B", "1")
    tab.visit(page)
    give(tab, "C", "1")
    tap(tab, "#modes-list button", "Question 2")
    tap(tab, "#modes-list button", "Question 1")
    give(tab, "D", "1")
    tap(tab, "#step")
    tab.visit(page)
    tap_node(tab, "B")
    assert tab.value("work.answers[0]") == "A: B 1, C 1, D 1\nB:\n"
    tab.visit(page)
    tap(tab, "#tools-list button", "Undo")
    tap(tab, "#tools-list button", "Undo")
    assert tab.value("work.answers[0]") == "A: B 1, C 1\n"


def launch(tab: Browser, site: str, stored: object) -> None:
    """As a platform would: the package is in a frame, and scorm-again is the API round it."""
    api = (fetched("scorm-again") / "dist/scorm12.min.js").read_text(encoding="utf-8")
    write("platform.html", f"""<!doctype html><link rel="icon" href="data:,">
        <meta name="viewport" content="width=device-width"><script>{api}</script>
        <script>window.API = new Scorm12API({{ logLevel: 4 }});
        API.loadFromJSON({json.dumps(stored)});
        </script><body style="margin: 0"><iframe src="package/index.html"
        style="border: 0; width: 100vw; height: 100vh; display: block"></iframe>""")
    tab.send("Page.navigate", url=site + "platform.html")
    tab.wait_for("Boolean(frames[0] && frames[0].document.body?.dataset.ready)")
    tab.scope = {"contextId": tab.contexts[-1]}


def on_a_platform(tab: Browser) -> None:
    towerviz("export", set_homework("ask bfs 6\n"), "-o", "week5.zip")
    with zipfile.ZipFile("week5.zip") as package:
        package.extractall("package")
    resource = ElementTree.parse("package/imsmanifest.xml").find(".//{*}resource")
    assert resource is not None and Path("package", resource.attrib["href"]).exists()
    steps = towerviz("steps", "sheets/Gödel, Kurt/1.graph").splitlines()
    site = serve()
    tab.resize(360, 640, is_phone=True)
    launch(tab, site, {"cmi": {"core": {"student_name": "Gödel, Kurt", "student_id": "2"}}})
    tab.see("#title", "Gödel, Kurt")
    tap_steps(tab, "\n".join(steps[:2]))
    for is_last in (False, True):
        tab.value("localStorage.clear()")
        tab.scope = {}
        stored = tab.value("JSON.parse(JSON.stringify({ cmi: API.cmi }))")["cmi"]
        assert (stored["core"]["exit"], stored["core"]["lesson_status"]) == \
            ("suspend", "completed" if is_last else "incomplete"), stored
        launch(tab, site, {"cmi": {"suspend_data": stored["suspend_data"], "core": {
            name: stored["core"][name] for name in ("student_name", "lesson_status")}}})
        if not is_last:
            tap_steps(tab, "\n".join(steps[2:-1]))
            tap(tab, "#finish")
            tap(tab, "#hand-in")
            assert tab.value("parent.API.cmi.core.score.raw") == "83"
        tab.see("#feedback[open]", "first wrong step: 6")


run(globals())
