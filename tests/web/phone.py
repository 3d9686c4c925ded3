"""Studies the lectures alone, on a phone and on a laptop."""
import re

from browser import Browser
from student import (MAPS, assert_accessible, choose, download_map, export, give,
                     labels_in_figure, listed, paste_map, run, tap, tap_node, towerviz, write)

LECTURES = [MAPS / name for name in
            ("course", "bfs-on-graphs", "beyond-bfs", "depth-first", "trees-and-puzzles")]
FERRIES = MAPS / "beyond-bfs/04-dijkstra.graph"
SIZES = [(360, 640, True), (640, 360, True), (1280, 720, False)]


def box_of(tab: Browser, selector: str) -> dict[str, float]:
    return dict(tab.value(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()"))


def every_mode_fits(tab: Browser) -> None:
    page = export(FERRIES)
    for width, height, is_phone in SIZES:
        tab.resize(width, height, is_phone)
        tab.visit(page, "#map=04-dijkstra&tick=2")
        assert tab.value("Array.from(document.querySelectorAll('header button, footer button'))"
                         ".every(one => one.getBoundingClientRect().right <= innerWidth)")
        for mode in ("Steps", "Why?", "Code", "Predict", "Versus", "Mistakes", "Edit"):
            tab.click("#modes-list button", mode)
            if mode in ("Versus", "Mistakes"):
                tab.click("#menu-list button")
            assert tab.value("document.documentElement.scrollWidth") == width
            assert min(box_of(tab, "#figure")["height"], box_of(tab, "#figure")["width"]) > 220
            assert box_of(tab, "#pane")["height"] >= 45 and tab.text("#sentence")
            assert "Which nodes" in tab.text("#notes-text")
            names = [one["size"] for one in labels_in_figure(tab) if one["text"] == "Ness"]
            assert names and min(names) >= 8.5, (width, mode, names)
            if mode in ("Steps", "Why?", "Code", "Predict"):
                assert "Ness" in tab.text("#panels .table:has(th)"), mode
            if mode in ("Steps", "Why?", "Code"):
                assert "Heap" in tab.text("#panels .list")


def no_map_speaks_of_keys(tab: Browser) -> None:
    tab.resize(*SIZES[0])
    tab.visit(export(*LECTURES))
    said = tab.value("""posted.flatMap(map => {
        handle(() => openMap(map));
        return facts.modes.flatMap(mode => [0, 1, 1e6].map(position => {
            handle(() => call("web_enter", mode.name, 0) && call("web_seek", position));
            return [map.name, mode.name, document.querySelector("main").innerText, map.answer];
        }));
    })""")
    assert len(said) > 1000
    for name, mode, text, answer in said:
        found = re.search(r"PageDown|\b(Enter|Tab|Escape|Space)\b|--[a-z]|Graphviz|Bfs|Astar", text)
        assert not found and (answer or "your-" in name), (name, mode, text)


def the_course(tab: Browser) -> None:
    page = export(*LECTURES)
    tab.resize(*SIZES[0])
    tab.visit(page, past_course=False)
    assert tab.value("document.querySelectorAll('#course[open] summary').length") == 5
    assert "4. Dijkstra's search" in listed(tab)
    tap(tab, "#course summary", "Lecture 3")
    tap(tab, "#maps-list button", "4. Dijkstra")
    assert "Ness" not in tab.value("document.getElementById('answer-box').innerText")
    tap(tab, "#answer-box summary")
    assert "Ness" in tab.value("document.getElementById('answer-box').innerText")
    for _ in range(8):
        tap(tab, "#step")
    tab.see("#counter", "6 / 6")
    tab.wait_for("location.hash.includes('tick=6')")
    tab.visit(page, past_course=False)
    tap(tab, "#go-on", "Go on with 4. Dijkstra")
    tab.see("#counter", "6 / 6")


def each_node_takes_a_tap(tab: Browser) -> None:
    page = export(MAPS / "bfs-on-graphs/07-predict.graph")
    for size in SIZES[:2]:
        tab.resize(*size)
        for name in "pqrstu":
            tab.visit(page, "#map=07-predict")
            tap_node(tab, name)
            tab.see("#sentence", f"{name} leaves.")


def practice(tab: Browser) -> None:
    tab.resize(*SIZES[0])
    tab.visit(export(MAPS / "beyond-bfs/05-predict.graph"))
    tap_node(tab, "s")
    give(tab, "a", "4")
    give(tab, "b", "1")
    tap(tab, "#step")
    tab.see("#sentence", "Step 1 is right")
    tap_node(tab, "b")
    give(tab, "c", "8")
    tap(tab, "#step")
    tab.see("#sentence", "a should get 3 (1 + 2) in place of its 4")
    tab.see("#panels", "never-lowers")
    tap(tab, "#modes-list button", "Why?")
    tap(tab, "#modes-list button", "Predict")
    tab.see("#panels", "Score: 1 of 2")
    tap(tab, "#tools-list button", "Compare")
    assert {"Yours", "Right"} <= {one["text"] for one in labels_in_figure(tab)}
    tap(tab, "#tools-list button", "Compare")
    tap(tab, "#tools-list button", "Undo")
    give(tab, "a", "3")
    give(tab, "c", "8")
    tap(tab, "#step")
    tab.see("#panels", "Score: 2 of 2")
    graphs = set()
    for _ in range(3):
        tap(tab, "#tools-list button", "Another")
        graphs.add(str(labels_in_figure(tab)))
    assert len(graphs) == 3
    tab.see("#notes-text", "Run Dijkstra from A")


def a_link_is_the_whole_moment(tab: Browser) -> None:
    page = export(MAPS / "graph/ferries.graph", MAPS / "jedi.txt")
    for name, keys in [("ferries", "a ArrowDown Enter PageDown"),
                       ("ferries", "u" + " ArrowDown" * 9),
                       ("ferries", "u Tab PageDown PageDown"), ("ferries", "A Enter PageDown"),
                       ("ferries", "m Enter"), ("ferries", "p PageDown PageDown PageDown"),
                       ("ferries", "c Enter Enter Escape d PageDown"), ("jedi", "d d PageDown"),
                       ("jedi", "End i ArrowLeft ArrowUp"), ("jedi", "u l PageDown PageDown")]:
        tab.visit(page, "#map=" + name)
        tab.value("figure.focus()")
        tab.press(*keys.split())
        tab.wait_for("location.hash === addressNow()")
        shown = tab.value("document.body.innerText"), labels_in_figure(tab)
        tab.visit(page, tab.value("location.hash"))
        assert (tab.value("document.body.innerText"), labels_in_figure(tab)) == shown, keys
    tab.visit(page, "#map=ferries&search=dijkstra&versus=astar&tick=2")
    tab.see("#sentence", "Tick 2: Dijkstra takes Holm and has 3 waiting. A*")
    tab.prefer("light")
    choose(tab, "Next theme")
    theme = tab.value("document.documentElement.dataset.theme")
    tab.visit(page)
    assert tab.value("document.documentElement.dataset.theme") == theme != "light"


def set_up(tab: Browser, option: str, value: str) -> None:
    tab.value(f"""(choice => {{
        choice.value = "{value}";
        choice.dispatchEvent(new Event("change", {{ bubbles: true }}));
    }})(document.getElementById("set-{option}"))""")


def a_pasted_graph_has_controls(tab: Browser) -> None:
    page = export(MAPS / "jedi.txt")
    tab.visit(page)
    paste_map(tab, "a b 1\nb c 1\nc d 1\nd a 1\na c 5\n")
    assert "--" not in tab.text("#banner")
    places = {one["text"]: one for one in labels_in_figure(tab)}
    assert len({round(places[name]["x"]) for name in "abcd"}) > 2, "it is set in columns"
    for option, value in (("search", "dijkstra"), ("from", "b"), ("to", "a"), ("directed", "yes")):
        set_up(tab, option, value)
    tab.wait_for("location.hash === addressNow()")
    tab.visit(page, "#map=my+map&tick=99")
    tab.see("#sentence", "a path of 3 steps, which costs 3")
    assert "cost 3" in towerviz("solve", write("back.graph", download_map(tab)))
    choose(tab, "Open your own")
    tab.value("document.getElementById('own-kind').value = 'puzzle'")
    tab.paste("#own-text", "jugs 3 5\ngoal 4\n")
    tab.click("#open-text")
    tab.see("#sentence", "the queue starts with")


def offer(tab: Browser, text: str) -> list[str]:
    """Pastes a text that the page must ask about, and returns the answers that it offers."""
    choose(tab, "Open your own")
    tab.paste("#own-text", text)
    tab.click("#open-text")
    assert "--" not in tab.text("#opening-fault")
    return list(tab.value("Array.from(document.querySelectorAll('#choices-list button'),"
                          " one => one.textContent)"))


def a_pasted_text_is_no_dead_end(tab: Browser) -> None:
    tab.resize(*SIZES[0])
    tab.visit(export(FERRIES))
    for text in ("0 0 1\n1 0 0\n", "[[0,0,1],[1,0,0]]", "S 0 1\n1 0 G\n", "2 3\n001\n100\n"):
        assert "It is a maze in which 1 is floor" in offer(tab, text), text
        tap(tab, "#choices-list button", "It is a maze in which 0 is floor")
        assert "S.#\n#.E\n" in download_map(tab).replace(" ", ""), text
    assert len(offer(tab, "0 1 1\n1 0 0\n1 0 0\n")) == 3
    tap(tab, "#choices-list button", "It is an adjacency matrix")
    tab.see("#banner", "3 nodes and 2 edges")
    assert box_of(tab, "#banner")["top"] >= box_of(tab, "#figure")["bottom"]
    for text, ending in (("S.x.\n..x.\n...G\n", ".path"), ("S.x\n..G\n", ".path"),
                         ("S.A\n..G\n", ".txt"), ("S A 1\nA G 2\n", ".graph")):
        paste_map(tab, text)
        assert tab.value("facts.ending") == ending, text
    paste_map(tab, "# Two towns\na -- b 4\n")
    assert tab.text("#title") == "Two towns"
    assert box_of(tab, "#set-up")["bottom"] <= box_of(tab, "#transport")["top"]
    choose(tab, "Check your program")
    assert tab.text("#model-push") == "push a"


def the_editors_suit_a_finger(tab: Browser) -> None:
    tab.resize(*SIZES[0])
    page = export(FERRIES, MAPS / "jedi.txt", MAPS / "path/the-marsh.path")
    for name in ("jedi", "the-marsh", "04-dijkstra"):
        tab.visit(page, f"#map={name}&mode=edit")
        for label in tab.value("facts.tools.map(tool => tool.label)"):
            tap(tab, "#tools-list button", label)
            said = tab.value("document.body.innerText")
            assert not re.search(r"\b(Enter|Tab|arrows|cursor)\b", said), (label, said)
            if tab.value("asking.open || !keypad.hidden"):
                tap(tab, "#decline" if tab.value("asking.open") else "#no-number")
    tab.visit(page, "#map=04-dijkstra&mode=edit")
    tap(tab, "#tools-list button", "Add node")
    figure = box_of(tab, "#figure")
    spot = {"x": figure["right"] - 40, "y": figure["top"] + 30}
    tab.touch(spot)
    assert tab.value("facts.nodes.length") == 7
    added, = [one for one in labels_in_figure(tab) if one["text"] == "A"]
    assert abs(added["x"] - spot["x"]) < 20


def figures_can_be_read(tab: Browser) -> None:
    page = export(FERRIES, MAPS / "trees-and-puzzles/10-eight-tiles.puzzle")
    for size in SIZES[:2]:
        tab.resize(*size)
        tab.visit(page, "#map=04-dijkstra&tick=2")
        assert {"waits", "done", "tried"} <= {one["text"].strip() for one in labels_in_figure(tab)}
        tab.visit(page, "#map=10-eight-tiles&tick=2")
        assert min(one["size"] for one in labels_in_figure(tab) if one["text"] == "8") >= 8.5


def a_slow_phone_opens_the_puzzle(tab: Browser) -> None:
    tab.send("Emulation.setCPUThrottlingRate", rate=4)
    tab.visit(export(MAPS / "trees-and-puzzles/10-eight-tiles.puzzle"))
    assert not tab.text("#banner") and "Tick 0" in tab.text("#sentence"), tab.text("#banner")


def the_question_goes_with_its_search(tab: Browser) -> None:
    tab.resize(*SIZES[0])
    tab.visit(export(FERRIES))
    choose(tab, "Search, start and goal")
    assert box_of(tab, "#set-from")["bottom"] <= box_of(tab, "#transport")["top"]
    set_up(tab, "search", "bfs")
    assert not tab.text("#notes-text") and box_of(tab, "#answer-box")["height"] == 0
    tap(tab, "#as-set button")
    assert "Which nodes" in tab.text("#notes-text") and box_of(tab, "#answer-box")["height"] > 0
    tap(tab, "#modes-list button", "Versus")
    assert box_of(tab, "#transport")["height"] == 0


def predictions_outlast_a_reload(tab: Browser) -> None:
    def assert_kept() -> None:
        shown = tab.value("document.body.innerText"), labels_in_figure(tab)
        tab.visit(page, tab.value("location.hash"))
        assert (tab.value("document.body.innerText"), labels_in_figure(tab)) == shown

    tab.resize(*SIZES[0])
    page = export(MAPS / "beyond-bfs/05-predict.graph", MAPS / "course/05-predict.txt")
    tab.visit(page, "#map=05-predict.graph")
    tap_node(tab, "s")
    give(tab, "a", "4")
    give(tab, "b", "1")
    tap(tab, "#step")
    assert_kept()
    tap(tab, "#modes-list button", "Why?")
    assert_kept()
    tap(tab, "#modes-list button", "Predict")
    tab.see("#panels", "Score: 1 of 1")
    tab.visit(page, "#map=05-predict.txt")
    tap(tab, "#figure")
    assert "work=" in tab.value("location.hash")
    assert_kept()


def keys_go_to_the_player(tab: Browser) -> None:
    tab.visit(export(MAPS / "jedi.txt", FERRIES), past_course=False)
    tab.click("#course summary", "Lecture 3")
    tab.click("#maps-list button", "4. Dijkstra")
    tab.press("ArrowRight")
    tab.click("#step")
    tab.press("Enter")
    tab.see("#counter", "tick 2 / 6")
    tab.press("End", "ArrowRight")
    tab.see("#counter", "tick 6 / 6")
    tab.press("Home", "p", "Enter", "ArrowUp", "Enter", "1", "0", "Enter")
    tab.see("#panels", "Quay: Holm 10")


def a_pinch_enlarges(tab: Browser) -> None:
    tab.resize(*SIZES[0])
    tab.visit(export(FERRIES), "#map=04-dijkstra&mode=why")
    ness, = [one for one in labels_in_figure(tab) if one["text"] == "Ness"]
    tab.fingers(*([{"x": ness["x"] + side * apart, "y": ness["y"]} for side in (-1, 1)]
                  for apart in (20, 30, 40, 50)))
    tab.wait_for("lens.scale > 2")
    assert max(one["size"] for one in labels_in_figure(tab)) > 2 * ness["size"]
    tap_node(tab, "Ness")
    tab.see("#sentence", "Ness has not been reached")


def axe_finds_nothing_serious(tab: Browser) -> None:
    page = export(MAPS / "jedi.txt", FERRIES)
    for scheme in ("light", "dark"):
        tab.prefer(scheme)
        tab.visit(page, past_course=False)
        assert_accessible(tab)
        for moment in ("jedi&tick=4", "04-dijkstra&mode=code&tick=2", "04-dijkstra&mode=versus",
                       "04-dijkstra&mode=predict&step=4", "jedi&mode=edit"):
            tab.value(f"course.close(); handle(() => followAddress('#map={moment}'))")
            assert_accessible(tab)


def without_scripts(tab: Browser) -> None:
    tab.send("Emulation.setScriptExecutionDisabled", value=True)
    tab.send("Page.navigate", url=export(MAPS / "jedi.txt").absolute().as_uri())
    tab.wait_for("Boolean(document.getElementById('lecture'))")
    shown = tab.value("document.body.innerText")
    assert "Download the page" in shown and len(shown) < 200, shown


run(globals())
