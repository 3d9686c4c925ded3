"""Gives today's page what release 1.1.0 left in a browser, as tests/released/page has it."""
import json
from pathlib import Path
from typing import Any

from browser import Browser
from student import download_map, listed, pick, run, serve, towerviz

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
    """A graph's lines may be written in another order than they were then."""
    return sorted(text.splitlines()) if " -- " in text else text.splitlines()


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
        assert tab.text("#counter") == link["counter"], (link, tab.text("#counter"))
        assert contents(download_map(tab)) == contents(link["download"]), link


run(globals())
