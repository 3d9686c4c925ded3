"""What the scenarios share. A file of them is run as FILE SCENARIO TOWERVIZ, in an empty folder."""
import subprocess
import sys
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from browser import Browser

MAPS = Path(__file__).resolve().parents[2] / "maps"
CANNOT_START = 77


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
    return list(tab.value("Array.from(document.querySelectorAll('option'), one => one.text)"))


def pick(tab: Browser, index: int) -> None:
    """With the keyboard, since the browser draws an open list outside the page."""
    tab.value("document.getElementById('maps-list').focus()")
    tab.press("Home", *["ArrowDown"] * index)
    assert tab.value("document.getElementById('maps-list').selectedIndex") == index, \
        tab.text("#banner")
    tab.value("document.activeElement.blur()")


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
