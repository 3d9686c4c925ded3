"""Gives today's page what release 1.1.0 left in a browser, as tests/released/page has it."""
import json
from pathlib import Path
from typing import Any

from browser import Browser
from student import choose, download_map, listed, pick, run, serve, stored_maps, towerviz, write

RELEASED = Path(__file__).resolve().parents[1] / "released/page"
WEEK_5, WEEK_6 = "cs2/week5.html", "cs2/week6.html"


def recorded(name: str) -> Any:
    return json.loads((RELEASED / f"{name}.json").read_text(encoding="utf-8"))


def post_pages() -> str:
    maps = RELEASED / "maps"
    Path("cs2").mkdir()
    towerviz("export", maps / "first-tie.txt", maps / "round-the-pillars.path",
             maps / "ferries.graph", "-o", WEEK_5)
    towerviz("export", maps / "islands.graph", "--find", "components", "-o", WEEK_6)
    return serve()


def fill_storage(tab: Browser, page: str) -> None:
    tab.visit(page)
    tab.value(f"Object.assign(localStorage, {json.dumps(recorded('storage'))})")


def contents(text: str) -> list[str]:
    """A graph's lines may be in another order than they were then, and may name its search."""
    lines = [line for line in text.splitlines() if line != "# search: components"]
    return sorted(lines) if " -- " in text else lines


def assert_work_opens(tab: Browser, page: str, works: list[dict[str, str]]) -> None:
    tab.visit(page)
    found = []
    for index in range(len(listed(tab))):
        pick(tab, index)
        found.append(contents(download_map(tab)))
    for work in works:
        assert contents(work["download"]) in found, (work, found)


def old_work_opens(tab: Browser) -> None:
    site = post_pages()
    fill_storage(tab, site + WEEK_5)
    for page in (WEEK_5, WEEK_6):
        assert_work_opens(tab, site + page,
                          [work for work in recorded("work") if work["page"] == page])


def old_links_work(tab: Browser) -> None:
    site = post_pages()
    links = recorded("links")
    teachers = [link for link in links if link["what"].startswith("the teacher's")]
    for link in teachers + [link for link in links if link not in teachers]:
        if link not in teachers:
            fill_storage(tab, site + WEEK_5)
        tab.visit(site + link["link"])
        assert link["counter"].startswith(f"{tab.value('facts.tick')} / "), link
        assert contents(download_map(tab)) == contents(link["download"]), link


def old_work_outlives_its_page(tab: Browser) -> None:
    site = post_pages()
    fill_storage(tab, site + WEEK_5)
    renamed = Path("tie.txt")
    renamed.write_bytes((RELEASED / "maps/first-tie.txt").read_bytes())
    for page in (WEEK_5, "renamed.html"):
        Path(page).unlink(missing_ok=True)
        towerviz("export", renamed, "-o", page)
        assert_work_opens(tab, site + page, recorded("work"))
    tab.visit(site + WEEK_5, "#map=first-tie.txt&tick=2")
    assert download_map(tab) == recorded("work")[0]["download"]
    # Pages of 1.1.0 may still be posted beside this one.
    assert stored_maps(tab) == recorded("storage")


def old_work_can_be_renamed_and_removed(tab: Browser) -> None:
    page = post_pages() + WEEK_5
    fill_storage(tab, page)
    tab.visit(page)
    posted, count = listed(tab)[:3], len(listed(tab)) - 3
    assert len(set(listed(tab))) == 3 + count
    choose(tab, "Your maps")
    names = [f"work {number}" for number in range(count)]
    for name in names[:-1]:
        tab.click("#yours button", "Rename")  # the list is in order of name, so each comes first
        tab.paste("#answer", name)
        tab.click("#accept")
    assert_work_opens(tab, page, recorded("work"))
    assert listed(tab) == posted + names[:-1] + ["islands (edited)"]
    choose(tab, "Your maps")
    for _ in names:
        tab.click("#yours button", "Remove")
        tab.click("#accept")
    assert listed(tab) == posted and not stored_maps(tab)


def old_edits_open_without_their_options(tab: Browser) -> None:
    """1.1.0 took them from the teacher's map, which may have gone or have others now."""
    maze = "3\n2\n..#\n..E\n---\nlesson: path\n"
    edits = {"was-towers.txt": {"text": "3\n1\nA.B\n", "ending": ".txt"},
             "was-graph.txt": {"text": "start a\na -- b\n", "ending": ".graph"},
             "dropped.path": {"text": maze, "ending": ".path"}}
    mazes = [write(name, "3\n1\nS.E\n") for name in edits if name.startswith("was")]
    towerviz("export", *mazes, "--moves", "8", "-o", "page.html")
    page = serve() + "page.html"
    tab.visit(page)
    stored = {f"towerviz /page.html edit {name}": json.dumps(edit) for name, edit in edits.items()}
    tab.value(f"Object.assign(localStorage, {json.dumps(stored)})")
    assert_work_opens(tab, page, [{"download": edit["text"]} for edit in edits.values()])


run(globals())
