"""Uses an exported page as a student would."""
import json
import re
from pathlib import Path

from browser import CTRL, Browser
from student import MAPS, choose, downloaded, export, run, towerviz, write


def colours_in_figure(tab: Browser) -> int:
    return int(tab.value("""(() => {
        const { width, height } = figure;
        const pixels = figure.getContext("2d").getImageData(0, 0, width, height).data;
        return new Set(new Uint32Array(pixels.buffer)).size;
    })()"""))


def keys_and_links(tab: Browser) -> None:
    page = export(MAPS / "jedi.txt", MAPS / "graph/friends.graph")
    tab.visit(page)
    tab.see("#sentence", "Tick 0: 4 towers")
    assert colours_in_figure(tab) > 20
    tab.press("ArrowRight", "ArrowRight", "PageUp")
    tab.see("#counter", "1 / 9")
    tab.wait_for("location.hash === '#map=jedi.txt&mode=plain&tick=1'")
    tab.press(" ")
    tab.see("#counter", "3 / 9")
    tab.press(" ", "End", "PageDown")
    tab.wait_for("location.hash === '#map=friends.graph&mode=plain&tick=0'")
    tab.press("g", "2", "Enter")
    tab.see("#counter", "2 / ")

    tab.visit(page, "#map=friends&tick=3")
    tab.see("#counter", "3 / ")
    tab.value("location.hash = '#map=jedi.txt&tick=4'")
    tab.see("#sentence", "Tick 4:")
    tab.value("location.hash = '#map=nowhere'")
    tab.see("#banner", "no map called nowhere")

    # The browser keeps its shortcuts, and Tab gets everywhere.
    tab.value("window.onkeydown = event => { window.wasTaken = event.defaultPrevented; }")
    tab.press("f", modifiers=CTRL)
    assert tab.value("wasTaken") is False
    reached = set()
    for _ in range(30):
        tab.press("Tab")
        reached.add(tab.value("document.activeElement.id || document.activeElement.textContent"))
    wanted = {"course-button", "Predict", "pane", "back", "play", "step", "timeline"}
    assert reached >= wanted, reached
    assert tab.value("sentence.getAttribute('aria-live')") == "polite"

    grounds = set()
    for scheme in ("dark", "light"):
        tab.prefer(scheme)
        tab.wait_for(f"document.documentElement.dataset.theme === '{scheme}'")
        grounds.add(tab.value("getComputedStyle(document.body).backgroundColor"))
    assert len(grounds) == 2


def on_a_phone(tab: Browser) -> None:
    tab.resize(390, 844, is_phone=True)
    tab.visit(export(write("m.txt", "3\n3\nA..\n...\n..B\n")))
    assert tab.value("document.documentElement.scrollWidth") == 390
    assert tab.value("figure.width") == round(2 * tab.value("figure.getBoundingClientRect().width"))
    tab.touch(tab.place_of("#step"))
    tab.see("#counter", "1 / 2")
    tab.touch(tab.place_of("#timeline", across=0.99))
    tab.see("#counter", "2 / 2")
    tab.touch(tab.place_of("#figure"))
    tab.see("#modes-list [aria-pressed=true]", "Why?")
    tab.see("#sentence", "1,1")
    tab.touch(tab.place_of("#modes-list button", "Mistakes"))
    tab.wait_for("!menu.hidden")
    tab.touch(tab.place_of("#menu-list button", "tie-blocks"))
    tab.wait_for("menu.hidden")


def edits(tab: Browser) -> None:
    page = export(write("m.txt", "3\n3\nA..\n...\n..B\n"), write("g.graph", "start a\na -- b\n"))
    tab.visit(page)
    tab.press("e")
    tab.drag(tab.place_of("#figure"))
    tab.wait_for("location.hash.includes('edited')")
    tab.visit(page, tab.value("location.hash"))
    tab.see("#title", "m (edited)")
    choose(tab, "Download")
    edited = downloaded(tab, "m (edited).txt").decode()
    assert towerviz("solve", given=edited) == "AA+\nA#B\n+BB\n"
    tab.press("x")
    assert downloaded(tab, "m (edited)-tick0.png").startswith(b"\x89PNG")
    tab.press("r")
    tab.see("#title", "m.txt")
    tab.see("#banner", "Your copy")

    tab.press("]", "e")
    tab.drag(tab.place_of("#figure", across=0.2, down=0.2))
    tab.visit(page, "#map=g+(edited)")
    choose(tab, "Download")
    graph = write("back.graph", downloaded(tab, "g (edited).graph").decode())
    assert len(towerviz("solve", graph).splitlines()) == 3, graph.read_text()


def own_maps(tab: Browser) -> None:
    page = export(MAPS / "jedi.txt")
    tab.visit(page)
    tab.press("o")
    tab.paste("#own-text", "3\n2\nA.\n")
    tab.click("#open-text")
    tab.wait_for("document.getElementById('opening-fault').textContent !== ''")
    tab.paste("#own-text", "start Zoë\nZoë -- 東京\n東京 -- c\n")
    tab.click("#open-text")
    tab.press("ArrowRight")
    tab.see("#sentence", "東京")
    tab.wait_for("location.hash.endsWith('tick=1')")
    tab.visit(page, tab.value("location.hash"))
    tab.see("#sentence", "東京")

    # As Notepad saves it.
    Path("notepad.txt").write_bytes(b"\xef\xbb\xbf5\r\n1\r\nA...B\r\n")
    tab.press("o")
    tab.choose_file("#own-file", Path("notepad.txt"))
    tab.see("#counter", "0 / 2")
    Path("latin.graph").write_bytes("start Zoë\nZoë -- b\n".encode("latin-1"))
    tab.press("o")
    tab.choose_file("#own-file", Path("latin.graph"))
    tab.see("#opening-fault", "UTF-8")


def pasted_work(tab: Browser) -> None:
    given = write("m.txt", "3\n2\nA.B\n...\n")
    tab.visit(export(given))
    trace = "push 0,0\npush 2,0\npop 2,0\n"
    watched = towerviz("watch", given, "--", "sh", "-c", 'printf "$0" >&2', trace)
    assert "mistake: stack" in watched
    for pasted, verdict in [(answer, towerviz("check", given, write("answer", answer)))
                            for answer in ("A+B\nA+B\n", "AAB\nAAB\n")] + [(trace, watched)]:
        choose(tab, "Check your program")
        tab.paste("#pasted", pasted)
        tab.click("#judge")
        assert verdict and tab.text("#verdict") == verdict, (tab.text("#verdict"), verdict)
        tab.click("#checking button", "Close")
    tab.see("#sentence", "Step 3: 2,0 is popped")


def text_stays_text(tab: Browser) -> None:
    words = "</script><!--<img src=x onerror=console.error(1)>&amp;"
    name = "<b>&#=.graph"
    page = export(write(name, f"# {words}\n# {words}\nstart <i>\n<i> -- </script>\n"))
    tab.visit(page)
    tab.press("ArrowRight")
    assert tab.value("document.title") == tab.text("#title") == words
    assert words in tab.text("#notes-text")
    tab.wait_for("location.hash.endsWith('tick=1')")
    tab.visit(page, tab.value("location.hash"))
    tab.see("#sentence", "</script>")
    assert tab.text("#banner") == ""
    assert tab.value("document.querySelectorAll('img, b, i').length") == 0


def big_maps(tab: Browser) -> None:
    tab.visit(export(MAPS / "jedi.txt"))
    tab.press("o")
    tab.choose_file("#own-file", write("huge.txt", ("A" + "." * 1099 + "\n") * 1000))
    tab.see("#opening-fault", "too big for the page")
    corners = "A" + ("." * 199 + "\n.") * 99 + "." * 198 + "B"
    tab.choose_file("#own-file", write("fair.txt", corners))
    tab.press("End")
    tab.see("#counter", "149 / 149")
    choose(tab, "Check your program")
    tab.paste("#pasted", corners)
    tab.click("#judge")
    tab.see("#verdict", "too big for the page")


def same_sentences(tab: Browser) -> None:
    """The file `script` has the native player's sentence after each key."""
    for part in Path("script").read_text(encoding="utf-8").split("\f")[1:]:
        path, *lines = part.split("\v")[:-1]
        keys, sentences = zip(*(line.split("\t") for line in lines))
        tab.visit(export(path))
        heard = tab.value(f"""{json.dumps(keys)}.map(key => {{
            document.body.dispatchEvent(new KeyboardEvent("keydown", {{ key, bubbles: true }}));
            return sentence.textContent;
        }})""")
        for count, (wanted, got) in enumerate(zip(sentences, heard), 1):
            # Where the terminal goes on to speak of keys, the page speaks of taps.
            hints = "PageDown|Press Enter|The key |z takes"
            if re.search(hints + "|Tab ", wanted):
                wanted, got = (re.sub(f"({hints}|Tap|Undo takes).*", "", one).strip()
                               for one in (wanted, got))
            assert wanted == got, (path, keys[:count], wanted, got)


run(globals())
