"""Tests and watches a Python program in the page."""
import re
import socket
import sys
from pathlib import Path

from browser import Browser
from student import MAPS, assert_accessible, export, run, towerviz, write

STUDENTS = MAPS.parent / "bench/students/python"
EXERCISES = ["", "--lesson path", "--lesson graph", "--lesson graph --search dijkstra"]


def press(tab: Browser, button: str) -> None:
    tab.click(button)
    tab.wait_for("!python.classList.contains('busy')")


def report_on(tab: Browser, source: str) -> str:
    tab.paste("#source", source)
    press(tab, "#test")
    return tab.text("#report")


def marks_in(report: str) -> list[str]:
    """Each skill's points, but for that of the largest graphs, and the mistake."""
    return re.findall(r"^  (?!large graph)[a-z ]+ \d+/\d+ .*|^mistake: .*", report, re.MULTILINE)


def points_are_those_of_grade(tab: Browser) -> None:
    tab.resize(360, 640, True)
    page = export("--python")
    tab.visit(page)
    assert "fewest steps" in tab.text("#task-text") and tab.value("worker === null")
    for index, name in ((0, "q01"), (0, "q02"), (2, "q21"), (3, "q30"), (1, "q12")):
        tab.value(f"exercise.value = {index}; exercise.onchange()")
        tab.choose_file("#source-file", STUDENTS / f"{name}.py")
        press(tab, "#test")
        graded = towerviz("grade", *EXERCISES[index].split(), "--timeout", "20", "--",
                          sys.executable, "-S", STUDENTS / f"{name}.py")
        assert len(marks_in(graded)) >= 5 and marks_in(tab.text("#report")) == marks_in(graded), \
            (name, graded, tab.text("#report"))
        assert ("not tried here" in tab.text("#report")) == (index >= 2)
    assert_accessible(tab)

    press(tab, "#show-case")
    assert not tab.value("python.open") and "is not the oldest" in tab.text("#sentence")
    assert "toCheck.pop()" in tab.text("#panels mark") and "toCheck" in tab.text("#panels .list")
    tab.click("#back")
    assert "is not the oldest" not in tab.text("#sentence")
    assert_accessible(tab)

    tab.visit(page, tab.value("location.hash"))
    assert tab.value("source.value") == (STUDENTS / "q12.py").read_text()
    assert not tab.text("#banner")


ESCAPES = """
import importlib
import pyodide_js
print("<img src=x onerror=alert(1)>")
for module, code in (("js", "localStorage"), ("js", "fetch('{0}')"), ("js", "indexedDB"),
                     ("pyodide.code", "run_js('1')"), ("pyodide.http", "open_url('{0}')")):
    try:
        print(eval(code, vars(importlib.import_module(module))), "got through")
    except Exception:
        print("refused")
raise SystemExit(3)
"""


def a_program_is_contained(tab: Browser) -> None:
    tab.visit(export("--python", "--lesson", "path"))
    with socket.create_server(("127.0.0.1", 0)) as server:
        report = report_on(tab, ESCAPES.format(f"http://127.0.0.1:{server.getsockname()[1]}/"))
        server.setblocking(False)
        assert report.count("refused") == 5 and "<img src=x" in report, report
        assert not tab.value("document.querySelector('#report *')") and not tab.questions
        try:
            raise AssertionError(server.accept())
        except BlockingIOError:
            pass

    tab.paste("#source", "x = 0\nwhile True:\n    x += 1\n")
    press(tab, "#watch-example")
    assert tab.text("#sentence") == "Line 2: The program does not end."

    tab.click("#python-button")
    tab.paste("#source", "import itertools\nsum(itertools.count())\n")
    tab.click("#test")
    tab.see("#python-state", "Case 1 of 40")
    press(tab, "#stop")
    assert tab.text("#python-state") == "Stopped."
    report = report_on(tab, "import fileinput, resource\nnext(fileinput.input())\n"
                            "open('/dev/stdin').read()\nprint(-1, end='')")
    assert "points: 15/100" in report and "crash" not in report, report

    tab.paste("#source", "def f():\n    return sum(f() for _ in [0])\nf()\n")
    assert not tab.value("stale.hidden")
    press(tab, "#watch-example")
    assert tab.text("#sentence").startswith("Line 2: RecursionError")


def a_teachers_cases(tab: Browser) -> None:
    for skill, pairs in (("small", [(1, 2), (3, 4)]), ("negative", [(-5, 2)])):
        Path("sums", skill).mkdir(parents=True)
        for a, b in pairs:
            write(f"sums/{skill}/{a}.in", f"{a} {b}\n")
            write(f"sums/{skill}/{a}.out", f"{a + b}\n")
    write("sums/points.txt", "small 3\nnegative 1\n")
    write("sums/task.txt", "Add </script> two numbers.\n")
    program = write("add.py", "a, b = map(int, input().split())\nprint(abs(a) + b)\n")
    tab.visit(export("--python", "--cases", "sums"))
    assert tab.text("#task-text").startswith("Add </script> two")
    report = report_on(tab, program.read_text())
    assert "points: 75/100" in report
    assert report == towerviz("grade", "--cases", "sums", "--", sys.executable, program)
    press(tab, "#show-case")
    tab.click("#step")
    assert "a = -5" in tab.text("#panels") and "print(abs(a)" in tab.text("#panels mark")
    assert tab.text("#run-verdict") == "It printed:\n7\n"


run(globals())
