"""No work is lost in the page: not to another tab, a changed page, or a browser that says no."""
import json
from pathlib import Path

from browser import Browser
from student import (choose, download_map, downloaded, export, listed, paste_map, pick, run,
                     serve, stored_maps, write)

OPEN = "3\n3\nA..\n...\n..B\n"
WALL_IN_MIDDLE = "3\n3\nA..\n.#.\n..B\n"
WALL_ON_TOP = "3\n3\nA#.\n...\n..B\n"


def draw(tab: Browser, across: float = 0.5, down: float = 0.5) -> None:
    if tab.text("#modes-list [aria-pressed=true]") != "Edit":
        tab.click("#modes-list button", "Edit")
    tab.drag(tab.place_of("#figure", across=across, down=down))


def own_texts(tab: Browser, page: Path | str) -> dict[str, str]:
    """By name, as a fresh visit offers them."""
    tab.visit(page)
    choose(tab, "Your maps")
    texts = {}
    for row in range(1, tab.value("document.querySelectorAll('#yours li').length") + 1):
        tab.click(f"#yours li:nth-child({row}) button", "Download")
        texts[tab.text(f"#yours li:nth-child({row}) p")] = downloaded(tab).decode()
    tab.click("#yours form button")
    return texts


def two_tabs(tab: Browser, page: Path, fragment: str = "") -> tuple[str, str]:
    first = tab.session
    tab.visit(page, fragment)
    second = tab.open_tab()
    tab.visit(page, fragment)
    tab.turn_to(first)
    return first, second


def two_tabs_draw(tab: Browser) -> None:
    page = export(write("m.txt", OPEN))
    _, second = two_tabs(tab, page)
    draw(tab)
    tab.see("#banner", "Kept in More, Your maps.")
    tab.turn_to(second)
    draw(tab, down=0.2)
    assert own_texts(tab, page) == {"m (edited)": WALL_IN_MIDDLE, "m (edited) 2": WALL_ON_TOP}

    # Then both go on from the same copy.
    _, second = two_tabs(tab, page, "#map=m+(edited)")
    draw(tab, down=0.2)
    tab.turn_to(second)
    tab.see("#title", "m (edited) (old version)")
    draw(tab, down=0.8)
    assert own_texts(tab, page) == {"m (edited)": "3\n3\nA#.\n.#.\n..B\n",
                                    "m (edited) 2": WALL_ON_TOP,
                                    "m (edited) 3": "3\n3\nA..\n.#.\n.#B\n"}


def two_tabs_paste(tab: Browser) -> None:
    page = export(write("m.txt", OPEN))
    first, second = two_tabs(tab, page)
    paste_map(tab, WALL_IN_MIDDLE)
    tab.turn_to(second)
    tab.see("#maps-list", "my map")
    paste_map(tab, WALL_ON_TOP)
    tab.wait_for("location.hash.includes('my+map+2')")
    tab.visit(page, tab.value("location.hash"))
    assert download_map(tab) == WALL_ON_TOP

    # What one tab removes, the other can still go on with.
    choose(tab, "Your maps")
    tab.click("#yours button", "Remove")
    tab.click("#accept")
    tab.turn_to(first)
    tab.see("#title", "my map (old version)")
    draw(tab, down=0.8)
    assert own_texts(tab, page) == {"my map 2": WALL_ON_TOP,
                                    "my map (edited)": "3\n3\nA..\n.#.\n.#B\n"}


def the_teacher_posts_again(tab: Browser) -> None:
    tab.visit(export(write("m.txt", OPEN)))
    draw(tab)
    page = export(write("m.txt", "3\n1\nA.B\n"))
    tab.visit(page, "#map=m.txt")
    tab.see("#banner", "Your copy is in")
    assert download_map(tab) == "3\n1\nA.B\n"
    pick(tab, 1)
    assert download_map(tab) == WALL_IN_MIDDLE

    page = export(write("renamed.txt", OPEN)).rename("week2.html")
    tab.visit(page, "#map=m.txt")
    assert listed(tab) == ["renamed.txt", "m (edited)"]
    assert download_map(tab) == WALL_IN_MIDDLE


def a_lecture_goes_on_after_an_edit(tab: Browser) -> None:
    tab.visit(export(write("1.txt", OPEN), write("2.txt", OPEN), write("3.txt", OPEN)), "#map=2")
    draw(tab)
    tab.see("#title", "2 (edited)")
    tab.press("Escape", "End", "PageDown")
    tab.see("#title", "3.txt")
    tab.press("End", "PageDown")
    tab.see("#banner", "This is the last map.")


def rename_and_remove(tab: Browser) -> None:
    def tap(selector: str, label: str = "") -> None:
        tab.touch(tab.place_of(selector, label))

    tab.resize(360, 640, is_phone=True)
    page = export(write("m.txt", OPEN))
    tab.visit(page)
    draw(tab)
    choose(tab, "Your maps")
    name = "<b>Zoë & #1/" + "w" * 80 + ".graph"
    tap("#yours button", "Rename")
    tab.wait_for("asking.open")
    tab.send("Input.insertText", text=name)
    tap("#accept")
    tab.see("#yours li", name)
    assert tab.value("yours.scrollWidth <= yours.clientWidth && !document.querySelector('b')")
    tab.press("r")  # it must not reach the map behind the list
    tab.wait_for(f"new URLSearchParams(location.hash.slice(1)).get('map') === {json.dumps(name)}")
    tab.visit(page, tab.value("location.hash"))
    assert listed(tab) == ["m.txt", name]
    assert download_map(tab) == WALL_IN_MIDDLE

    for answer, left in (("#decline", ["m.txt", name]), ("#accept", ["m.txt"])):
        choose(tab, "Your maps")
        tap("#yours button", "Remove")
        tab.see("#asking-text", f"Remove “{name}”?")
        tap(answer)
        tab.wait_for("!asking.open")
        assert listed(tab) == left
        tab.visit(page, tab.value("location.hash"))
        assert listed(tab) == left
    assert not stored_maps(tab)


def a_new_map_leaves_the_old_one(tab: Browser) -> None:
    page = export(write("g.graph", "start a\na -- b\n"), write("m.txt", OPEN))
    tab.visit(page)
    draw(tab, 0.2, 0.2)
    graph = download_map(tab)
    tab.click("#tools-list button", "New graph")
    tab.see("#title", "new map")
    tab.click("#tools-list button", "Undo")
    tab.see("#title", "g (edited)")
    tab.click("#tools-list button", "Redo")
    tab.see("#title", "new map")
    draw(tab, 0.2, 0.2)
    new_graph = download_map(tab)

    pick(tab, 1)
    draw(tab)
    tab.click("#tools-list button", "New map")
    tab.paste("#answer", "2x1")
    tab.click("#accept")
    assert own_texts(tab, page) == {"g (edited)": graph, "new map": new_graph,
                                    "m (edited)": WALL_IN_MIDDLE, "new map 2": "2\n1\n..\n"}


def conclusion(tab: Browser) -> str:
    tab.press("Escape", "End")
    return tab.text("#sentence")


def a_copy_keeps_its_options(tab: Browser) -> None:
    tab.visit(export(write("m.path", "3\n3\n...\n...\n..E\n"), "--find", "bipartite"))
    draw(tab)
    shown = conclusion(tab)
    tab.visit(export(write("other.txt", OPEN)), "#map=m.path")
    assert conclusion(tab) == shown


def a_copy_keeps_the_ends_that_were_shown(tab: Browser) -> None:
    """The teacher's --from and --to stand in for the file's own start and goal."""
    maze = write("m.path", "3\n3\nS..\n...\n..E\n")
    graph = write("g.graph", "start a\ngoal b\na -- b\nb -- c\nc -- d\n")
    dot = write("d.dot", "graph { a -- b -- c -- d }\n")
    for file, start, goal, ends in ((maze, "2,0", "0,1", ["..S\nE"]),
                                    (graph, "d", "a", ["start d\n", "goal a\n"]),
                                    (dot, "d", "a", ["start d\n", "goal a\n"])):
        page = export(file, "--from", start, "--to", goal)
        tab.visit(page)
        posted = download_map(tab)
        draw(tab, *((0.5, 0.5) if file == maze else (0.2, 0.2)))
        tab.see("#title", "(edited)")
        shown = conclusion(tab)
        tab.visit(page, f"#map={file.stem}+(edited)")
        assert conclusion(tab) == shown, (shown, conclusion(tab))
        for text in (posted, download_map(tab)):
            assert all(end in text for end in ends), text
        tab.value("localStorage.clear()")


def a_copy_without_a_goal_keeps_its_search(tab: Browser) -> None:
    page = export(write("m.path", "3\n3\nS..\n.E.\n...\n"), "--search", "astar", "--moves", "8")
    tab.visit(page)
    draw(tab)
    tab.press("Delete")
    assert "E" not in download_map(tab)
    shown = conclusion(tab), tab.text("#counter")
    tab.visit(page, "#map=m+(edited)")
    banner = tab.text("#banner")
    assert (conclusion(tab), tab.text("#counter")) == shown, (shown, conclusion(tab))
    assert "A* needs a goal" in banner, banner


def assert_warning_stays(tab: Browser, words: str) -> None:
    draw(tab)
    tab.see("#unkept", words)
    tab.click("#step")
    pick(tab, 0)
    assert tab.value("unkept.offsetHeight") > 0
    tab.click("#unkept button")
    assert downloaded(tab).decode() == WALL_IN_MIDDLE


def storage_is_forbidden(tab: Browser) -> None:
    page = export(write("m.txt", OPEN))
    tab.resize(360, 640, is_phone=True)
    tab.visit(serve("sandbox allow-scripts allow-downloads allow-forms") + page.name)
    assert_warning_stays(tab, "This browser will not keep your changes.")
    paste_map(tab, WALL_ON_TOP)
    tab.click("#unkept button")
    tab.see("#yours li:nth-child(2)", "my mapNot kept")
    tab.click("#yours button", "Open")
    assert download_map(tab) == WALL_IN_MIDDLE


def fill_up(tab: Browser) -> None:
    tab.value("""for (let size = 1 << 23; size >= 1; size /= 2)
        try { localStorage[localStorage.length] = "x".repeat(size); } catch (full) {}""")


def storage_is_full(tab: Browser) -> None:
    page = export(write("m.txt", OPEN))
    tab.visit(page)
    paste_map(tab, ("A" + "." * 29 + "\n") * 30)
    pick(tab, 0)
    fill_up(tab)
    assert_warning_stays(tab, "its storage is full")

    # Removing a map makes room for the one that waits.
    choose(tab, "Your maps")
    tab.click("#yours button", "Remove")
    tab.click("#accept")
    tab.wait_for("unkept.hidden")
    assert not tab.questions
    tab.visit(page, "#map=m+(edited)")

    # A change that does not fit leaves the version before it.
    fill_up(tab)
    draw(tab, down=0.2)
    tab.wait_for("!unkept.hidden")
    assert listed(tab) == ["m.txt", "m (edited)"]
    assert own_texts(tab, page) == {"m (edited)": WALL_IN_MIDDLE}
    assert tab.questions == ["beforeunload"]


def a_pasted_text_keeps_how_it_was_read(tab: Browser) -> None:
    page = export(write("m.txt", OPEN))
    tab.visit(page)
    choose(tab, "Open your own")
    tab.paste("#own-text", "Course,Needs\nCS2,CS1\nCS3,CS2\n")
    tab.click("#open-text")
    tab.see("#opening-fault", "never come again")
    tab.click("#choices-list button", "It is a header")
    tab.wait_for("!opening.open")
    paste_map(tab, "S..\n.#.\n..E\n")
    tab.visit(page, "#map=my+map")
    tab.see("#sentence", "CS2")
    tab.visit(page, "#map=my+map+2")
    tab.click("#as-maze button")
    tab.visit(page, "#map=my+map+2")
    tab.see("#sentence", "towers")
    assert tab.value("document.getElementById('as-maze').hidden")


def storage_is_damaged(tab: Browser) -> None:
    page = export(write("m.txt", OPEN))
    tab.visit(page)
    damaged = {"towerviz-map 1": "{", "towerviz-map 2": "7", "towerviz /a own": "[null]",
               "towerviz /a edit b": "{}",
               "towerviz /b own": json.dumps([{"name": "torn", "text": "3\n2\nA.\n"}])}
    tab.value(f"Object.assign(localStorage, {json.dumps(damaged)})")
    tab.visit(page, "#map=torn")
    tab.see("#banner.error", "torn")
    draw(tab)
    assert own_texts(tab, page) == {"torn": "3\n2\nA.\n", "m (edited)": WALL_IN_MIDDLE}
    assert damaged.items() <= tab.value("({ ...localStorage })").items()


run(globals())
