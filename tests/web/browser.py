"""Drives Chromium through its DevTools protocol, over a pair of pipes."""
import base64
import json
import os
import shutil
import subprocess
import time
from pathlib import Path
from typing import Any, Callable

PATIENCE_SECONDS = int(os.environ.get("PATIENCE_SECONDS", 60))
CODES = {"Enter": 13, "Tab": 9, "Escape": 27, " ": 32, "PageDown": 34, "End": 35, "Home": 36,
         "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "PageUp": 33}
CTRL, SHIFT = 2, 8


class Browser:
    """Acts on the tab in front. It notes each request that is not for the page, and each error."""

    def __init__(self, folder: Path) -> None:
        from_us, self.to_browser = os.pipe()
        self.from_browser, to_us = os.pipe()
        flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-sync",
                 "--disable-quic", "--disable-background-networking", "--disable-component-update",
                 "--remote-debugging-pipe", f"--user-data-dir={folder / 'profile'}"]
        if os.geteuid() == 0:  # Chromium does not start as root otherwise
            flags.append("--no-sandbox")
        self.process = subprocess.Popen(
            ["bash", "-c", f'exec "$@" 63<&{from_us} 64>&{to_us} 3<&63 4>&64', "-",
             str(shutil.which("chromium")), *flags],
            pass_fds=(from_us, to_us), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        os.close(from_us)
        os.close(to_us)
        self.unread = b""
        self.count = 0
        self.session = ""
        self.contexts: list[int] = []  # of the frames, as they were made
        self.scope: dict[str, int] = {}  # may name the context of a frame that covers the page
        self.faults: list[str] = []
        self.questions: list[str] = []
        self.downloads = folder / "downloads"
        self.send("Browser.setDownloadBehavior", behavior="allow",
                  downloadPath=str(self.downloads))
        self.open_tab()

    def open_tab(self) -> str:
        """The new tab comes to the front."""
        self.session = ""
        tab = self.send("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.send("Target.attachToTarget", targetId=tab, flatten=True)["sessionId"]
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.send(domain + ".enable")
        self.resize(1280, 720)
        return self.session

    def turn_to(self, tab: str) -> None:
        self.session = tab
        self.send("Page.bringToFront")

    def close(self) -> None:
        os.close(self.to_browser)
        self.process.wait()

    def receive(self) -> dict[str, Any]:
        while b"\0" not in self.unread:
            more = os.read(self.from_browser, 1 << 20)
            if not more:
                raise EOFError("Chromium has ended")
            self.unread += more
        message, self.unread = self.unread.split(b"\0", 1)
        return dict(json.loads(message))

    def note(self, method: str, facts: dict[str, Any]) -> None:
        if method == "Network.requestWillBeSent":
            url = facts["request"]["url"]
            if facts.get("type") != "Document" and not url.startswith(("data:", "blob:")):
                self.faults.append("a request for " + url)
        elif method in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.faults.append(json.dumps(facts)[:2000])
        elif method == "Runtime.executionContextCreated":
            self.contexts.append(facts["context"]["id"])
        elif method == "Page.javascriptDialogOpening":
            self.questions.append(facts["type"])
            self.post("Page.handleJavaScriptDialog", accept=True)

    def post(self, method: str, **parameters: Any) -> int:
        self.count += 1
        message = {"id": self.count, "method": method, "params": parameters}
        if self.session:
            message["sessionId"] = self.session
        with open(self.to_browser, "wb", closefd=False) as pipe:
            pipe.write(json.dumps(message).encode() + b"\0")
        return self.count

    def send(self, method: str, **parameters: Any) -> dict[str, Any]:
        number = self.post(method, **parameters)
        while (message := self.receive()).get("id") != number:
            self.note(message.get("method", ""), message.get("params", {}))
        assert "error" not in message, message
        return dict(message["result"])

    def value(self, script: str) -> Any:
        reply = self.send("Runtime.evaluate", expression=script, returnByValue=True,
                          awaitPromise=True, **self.scope)
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def wait_until(self, is_so: Callable[[], object], what: str = "") -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_so():
            shown = self.value("document.body && document.body.innerText")
            assert time.monotonic() < deadline and not self.faults, (what, self.faults, shown)

    def wait_for(self, condition: str) -> None:
        self.wait_until(lambda: self.value(condition), condition)

    def visit(self, page: Path | str, fragment: str = "", past_course: bool = True) -> None:
        address = page if isinstance(page, str) else page.absolute().as_uri()
        self.send("Page.navigate", url="about:blank")
        self.wait_for("location.href === 'about:blank'")
        self.send("Page.navigate", url=address + fragment)
        self.wait_for("Boolean(document.body && document.body.dataset.ready)")
        if past_course and self.value("Boolean(window.course && course.open)"):
            self.click("#go-on")

    def resize(self, width: int, height: int, is_phone: bool = False) -> None:
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=2 if is_phone else 1, mobile=is_phone)
        self.send("Emulation.setTouchEmulationEnabled", enabled=is_phone)

    def prefer(self, scheme: str) -> None:
        self.send("Emulation.setEmulatedMedia",
                  features=[{"name": "prefers-color-scheme", "value": scheme}])

    def text(self, selector: str) -> str:
        return str(self.value(f"document.querySelector({json.dumps(selector)}).textContent"))

    def see(self, selector: str, text: str) -> None:
        self.wait_for(f"document.querySelector({json.dumps(selector)}).textContent"
                      f".includes({json.dumps(text)})")

    def press(self, *keys: str, modifiers: int = 0) -> None:
        for key in keys:
            text = "\r" if key == "Enter" else key if len(key) == 1 else ""
            for kind in ("keyDown", "keyUp"):
                self.send("Input.dispatchKeyEvent", type=kind, key=key, modifiers=modifiers,
                          text="" if modifiers & CTRL else text,
                          windowsVirtualKeyCode=CODES.get(key, 0))

    def place_of(self, selector: str, label: str = "", across: float = 0.5,
                 down: float = 0.5) -> dict[str, float]:
        """A point within the first such element whose text starts with the label."""
        return dict(self.value(f"""(() => {{
            const found = Array.from(document.querySelectorAll({json.dumps(selector)}))
                .find(one => one.textContent.startsWith({json.dumps(label)}));
            found.scrollIntoView({{ block: "nearest" }});
            const box = found.getBoundingClientRect();
            return {{ x: box.left + {across} * box.width, y: box.top + {down} * box.height }};
        }})()"""))

    def drag(self, *places: dict[str, float]) -> None:
        kinds = ["mousePressed"] + ["mouseMoved"] * (len(places) - 1) + ["mouseReleased"]
        for kind, place in zip(kinds, places + places[-1:]):
            self.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)

    def click(self, selector: str, label: str = "") -> None:
        self.drag(self.place_of(selector, label))

    def touch(self, place: dict[str, float]) -> None:
        """It returns once the tap has led to its click."""
        self.value("window.wasClicked = false; for (const type of ['click', 'input'])"
                   " addEventListener(type, () => { wasClicked = true; }, { capture: true })")
        self.fingers([place])
        self.wait_for("window.wasClicked")

    def fingers(self, *moments: list[dict[str, float]]) -> None:
        for count, places in enumerate(moments):
            self.send("Input.dispatchTouchEvent", type="touchMove" if count else "touchStart",
                      touchPoints=[{**place, "id": i} for i, place in enumerate(places)])
        self.send("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def paste(self, selector: str, text: str) -> None:
        self.value(f"document.querySelector({json.dumps(selector)}).select()")
        self.send("Input.insertText", text=text)

    def choose_file(self, selector: str, path: Path) -> None:
        found = self.send("Runtime.evaluate",
                          expression=f"document.querySelector({json.dumps(selector)})")
        self.send("DOM.setFileInputFiles", objectId=found["result"]["objectId"],
                  files=[str(path.absolute())])
        self.wait_for(f"document.querySelector({json.dumps(selector)}).value === ''")

    def photograph(self, path: Path) -> None:
        self.value("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        path.write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))
