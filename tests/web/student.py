"""What the scenarios share. A file of them is run as FILE SCENARIO TOWERVIZ, in an empty folder."""
import json
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from browser import Browser

MAPS = Path(__file__).resolve().parents[2] / "maps"
CANNOT_START = 77
CANNOT_FETCH = 78


def towerviz(*words: object, given: str = "") -> str:
    return subprocess.run([sys.argv[2], *map(str, words)], input=given, stdout=subprocess.PIPE,
                          encoding="utf-8", check=False).stdout


def export(*words: object) -> Path:
    page = Path("lesson.html")
    page.unlink(missing_ok=True)
    towerviz("export", *words, "-o", page)
    return page


def write(name: str, text: str) -> Path:
    Path(name).write_text(text, encoding="utf-8")
    return Path(name)


def choose(tab: Browser, label: str) -> None:
    tab.click("#more-button")
    tab.click("#more button", label)


def downloaded(tab: Browser, name: str = "[!.]*") -> bytes:
    """Takes the file away. Chromium first holds its name with an empty one."""
    def finished() -> list[Path]:
        return [file for file in tab.downloads.glob(name)
                if file.suffix != ".crdownload" and file.stat().st_size > 0]
    tab.wait_until(finished)
    file, = finished()
    contents = file.read_bytes()
    file.unlink()
    return contents


def download_map(tab: Browser) -> str:
    """The map that is open, whatever its file is called."""
    choose(tab, "Download")
    return downloaded(tab).decode()


def listed(tab: Browser) -> list[str]:
    return list(tab.value("Array.from(document.querySelectorAll('#maps-list button'),"
                          " one => one.textContent)"))


def pick(tab: Browser, index: int) -> None:
    tab.click("#course-button")
    link = f"#maps-list button[value='{index}']"
    tab.value(f"document.querySelector({json.dumps(link)}).closest('details').open = true")
    tab.click(link)
    assert tab.value(f"document.querySelector({json.dumps(link)}).ariaCurrent") == "true", \
        tab.text("#banner")


def stored_maps(tab: Browser) -> dict[str, str]:
    """All that is stored, but for the theme and the place where the student left off."""
    return {key: value for key, value in tab.value("({ ...localStorage })").items()
            if not key.startswith(("towerviz.place", "towerviz.theme"))}


def tap(tab: Browser, selector: str, label: str = "") -> None:
    tab.touch(tab.place_of(selector, label))


def labels_in_figure(tab: Browser) -> list[dict[str, Any]]:
    """Each text that the figure has, with its middle on the screen and its size in pixels."""
    return list(tab.value("""(() => {
        const found = [];
        const { left, top } = figure.getBoundingClientRect();
        const context = figure.getContext("2d");
        context.fillText = text => {
            const { a, e, f } = context.getTransform();
            const scale = a / devicePixelRatio;
            found.push({ text, size: scale * parseFloat(context.font.replace("bold", "")),
                x: left + e / devicePixelRatio + scale * context.measureText(text).width / 2,
                y: top + f / devicePixelRatio });
        };
        paintFigure();
        delete context.fillText;
        paintFigure();
        return found;
    })()"""))


def tap_node(tab: Browser, name: str) -> None:
    """The last text of that name is a node's, since the key is drawn first."""
    label = [one for one in labels_in_figure(tab) if one["text"] == name][-1]
    tab.touch({"x": label["x"], "y": label["y"] + label["size"] / 2})


def give(tab: Browser, node: str, value: str) -> None:
    tap_node(tab, node)
    for digit in value:
        tap(tab, "#keypad-keys button", digit)
    tap(tab, "#enter-number")


def fetched(package: str) -> Path:
    done = subprocess.run([MAPS.parent / "tools/fetch", package], stdout=subprocess.PIPE,
                          encoding="utf-8", check=False)
    if done.returncode != 0:
        sys.exit(CANNOT_FETCH)
    return Path(done.stdout.strip())


def assert_accessible(tab: Browser) -> None:
    if not tab.value("Boolean(window.axe)"):
        tab.value((fetched("axe-core") / "axe.min.js").read_text(encoding="utf-8") + ";0")
    found = tab.value("""axe.run({ preload: false }).then(({ violations }) => violations
        .filter(one => ["serious", "critical"].includes(one.impact))
        .map(one => [one.id, one.nodes.map(node => node.html).slice(0, 3)]))""")
    assert not found, found


def paste_map(tab: Browser, text: str) -> None:
    choose(tab, "Open your own")
    tab.paste("#own-text", text)
    tab.click("#open-text")
    tab.wait_for("!opening.open")


def serve(policy: str = "") -> str:
    """Posts this folder as a course site would, and returns its address."""
    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self) -> None:
            self.send_header("Cache-Control", "no-store")
            if policy:
                self.send_header("Content-Security-Policy", policy)
            super().end_headers()

        def log_message(self, *_: Any) -> None:
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/"


def run(scenarios: dict[str, Any]) -> None:
    try:
        tab = Browser(Path.cwd())
    except (EOFError, BrokenPipeError):
        sys.exit(CANNOT_START)
    try:
        scenarios[sys.argv[1]](tab)
        assert not tab.faults, tab.faults
    finally:
        tab.close()
