"""Pages from outside: ordinary ones work, hostile ones are skipped, and none gets out of its folder."""

import asyncio
import contextlib
import itertools
import json
import os
import pickle
import selectors
import socket

import pytest
from helpers import command, shard_bytes, written_records
from pages import DATA, RICH, by_id, in_tab

import synth
from grounding.capture import browser as browsing
from grounding.capture import tab
from grounding.capture.browser import Browser
from grounding.capture.site import FolderSite
from grounding.providers.folder import scroll_positions
from grounding.screen import Viewport
from grounding.source import GroundingSource
from grounding.tools.inspection import inspect_page
from grounding.tools.replay import missed_clicks
from synth.core.errors import UsageError
from synth.dataset.verify import sample_fault
from synth.seeds import Rng

WINDOW = Viewport(800, 600)
LONG = RICH + "".join(f"<p style='margin:70px 0'><a id=part{n} href=#>Part {n}</a>" for n in range(40))


def site(folder, **pages):
    folder.mkdir(exist_ok=True)
    for name, html in pages.items():
        (folder / f"{name}.html").write_text(html, "utf-8")
    return folder


def texts(page):
    return [found.text for found in inspect_page(page, WINDOW).report.candidates]


CHINESE, JAPANESE = "请在这里保存所有更改，然后返回首页", "ここで変更を保存してから、ホームに戻ってください"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "encoding", "head"),
    [
        (CHINESE, "gbk", "<meta charset=gbk>"),
        (CHINESE, "gbk", ""),
        (JAPANESE, "shift_jis", "<meta http-equiv=Content-Type content='text/html; charset=Shift_JIS'>"),
        (JAPANESE, "shift_jis", ""),
        (CHINESE, "utf-16", ""),
        (CHINESE, "utf-8-sig", ""),
        (CHINESE, "utf-8", ""),
        ("Café “crème” à 5 €", "cp1252", "<meta charset=iso-8859-1>"),
        ("Café crème, déjà réservé", "cp1252", ""),
    ],
)
def test_any_usual_encoding_and_path_works(tmp_path, text, encoding, head):
    page = tmp_path / "我的 网站 #1" / "首 页 100%.HTM"
    page.parent.mkdir()
    page.write_bytes(f"{head}\r\n<link rel=stylesheet href=gone.css>\r\n<button>{text}</button>".encode(encoding))
    assert texts(page) == [text]


@pytest.mark.slow
def test_a_built_site_gets_its_modules_and_root_relative_files(tmp_path):
    (tmp_path / "app.mjs").write_text("out.textContent = (await (await fetch('/data.json')).json()).word")
    (tmp_path / "data.json").write_text('{"word": "Loaded"}')
    site(tmp_path / "docs", index="<p id=out></p><script type=module src=/app.mjs></script>")
    assert by_id(inspect_page(tmp_path / "docs/index.html", WINDOW, root=tmp_path))["out"].text == "Loaded"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("<script>for(;;);</script>", "hangs"),
        ("<a href=#>Fine so far</a><script>setTimeout(() => {for(;;);}, 900)</script>", "hangs"),
        ("<script>for(;;) alert(1)</script>", "opens_dialog"),
        ("<a href=#>x</a><script>setTimeout(() => confirm('?'), 100)</script>", "opens_dialog"),
        ("<script>location = 'good.html'</script>", "navigates_away"),
        ("<a href=#>x</a><script>setTimeout(() => location = 'about:blank', 100)</script>", "navigates_away"),
        ("<meta http-equiv=refresh content='5;url=good.html'><a href=#>Moved</a>", "navigates_away"),
        ("<i></i>" * 100_000, "too_large"),
        ("", "empty"),
        ("<div style=height:900px></div>", "empty"),
    ],
    ids=range(10),
)
def test_a_bad_page_is_skipped_with_its_reason_and_the_next_works(tmp_path, monkeypatch, html, reason):
    source = GroundingSource.of(pages=site(tmp_path, bad=html, good=RICH), every_page=True, explore=0)
    bad, good = sorted(range(2), key=source.pages.name)
    load = tab.Tab.load

    async def load_impatiently(self, path, *rest):
        """The bad page is loaded again for the good one, whose refusals borrow its words."""
        with monkeypatch.context() as patch:
            if reason == "hangs" and "bad" in path:
                patch.setattr(tab, "TIME_LIMIT", 3)
            await load(self, path, *rest)

    monkeypatch.setattr(tab.Tab, "load", load_impatiently)
    unit = source.unit(bad)
    assert (unit.samples, unit.rejections) == ([], {"skipped": {reason: 1}})
    assert "bad.html" in unit.notices[0]
    assert source.unit(good).samples


@pytest.mark.slow
def test_a_page_gets_nothing_from_outside_its_folder(tmp_path):
    (tmp_path / "secret.txt").write_text("LEAKED")
    folder = site(tmp_path / "site")
    (folder / "own.txt").write_text("inside")
    (folder / ".env").write_text("LEAKED")
    (folder / "link.txt").symlink_to(tmp_path / "secret.txt")
    (folder / "up").symlink_to(tmp_path)
    paths = ["own.txt", "../secret.txt", "%2e%2e/secret.txt", "..%2fsecret.txt", "link.txt", "up/secret.txt", ".env"]
    paths += [(tmp_path / "secret.txt").as_uri(), f"/.//{tmp_path}/secret.txt", "%00"]
    frames = "".join(f"<iframe src='{path}' width=120 height=40></iframe>" for path in paths)
    script = f"for (const p of {paths}) fetch(p).then(r => r.text()).then(t => out.append(t, ' '))"
    shown = " ".join(texts(site(folder, page=f"<p id=out></p>{frames}<script>{script}</script>") / "page.html"))
    assert shown.count("inside") == 2
    assert "LEAKED" not in shown


@pytest.mark.slow
@pytest.mark.parametrize("scripted", [True, False], ids=["as it runs", "by the browser's flags alone"])
def test_a_page_reaches_no_network(tmp_path, monkeypatch, scripted):
    if not scripted:
        real = tab.script
        monkeypatch.setattr(tab, "script", lambda *names: real(*names).replace("delete window.RTC", "void window.RTC"))
    with socket.create_server(("127.0.0.1", 0)) as tcp, socket.socket(type=socket.SOCK_DGRAM) as udp:
        port = tcp.getsockname()[1]
        udp.bind(("127.0.0.1", port))
        host = f"127.0.0.1:{port}"
        calls = f"""fetch('http://{host}/'); fetch('https://localhost:{port}/'); new WebSocket('wss://{host}/');
        new WebSocket('ws://{host}/'); new EventSource('http://{host}/'); new WebTransport('https://{host}/');"""
        (tmp_path / "worker.js").write_text(calls)
        hints = ("prefetch", "preconnect", "dns-prefetch", "prerender", "stylesheet")
        html = f"""{"".join(f"<link rel={rel} href=http://{host}/>" for rel in hints)}<img src=http://{host}/>
        <script type=speculationrules>{{"prefetch": [{{"urls": ["http://{host}/"]}}]}}</script>
        <iframe src=http://{host}/></iframe><p id=out></p><script>{calls}</script><script>
        new Worker('worker.js'); new SharedWorker('worker.js'); navigator.serviceWorker?.register('worker.js');
        navigator.sendBeacon('http://{host}/'); open('http://{host}/'); out.textContent = 'tried';
        const peer = new RTCPeerConnection({{iceServers: [{{urls: 'stun:{host}'}},
          {{urls: 'turn:{host}?transport=tcp', username: 'u', credential: 'p'}}]}});
        peer.createDataChannel(''); peer.setLocalDescription(); out.textContent += ' all'</script>"""

        async def linger(page):
            await asyncio.sleep(1.5)
            return await page.capture()

        screen = in_tab(linger, FolderSite(site(tmp_path, page=html).resolve()), "page.html")
        assert by_id(screen)["out"].text == ("tried" if scripted else "tried all")
        with selectors.DefaultSelector() as listening:
            for server in (tcp, udp):
                listening.register(server, selectors.EVENT_READ)
            assert listening.select(0.2) == []
            socket.create_connection(("127.0.0.1", port)).close()  # The server would have noticed.
            assert listening.select(1)


@pytest.mark.slow
def test_the_browser_is_replaced_when_it_dies_or_grows(tmp_path, monkeypatch):
    source, browser = GroundingSource.of(pages=site(tmp_path, page=RICH), explore=0), browsing.browser()
    first, driver = source.unit(0), browser.processes()[0]
    assert (source.unit(0), browser.processes()[0]) == (first, driver)
    for victims in (slice(1, None), slice(1)):
        for process in browser.processes()[victims]:
            process.kill()
        assert source.unit(0) == first
    driver = browser.processes()[0]
    monkeypatch.setattr(browsing, "MOST_MEMORY", 1)
    monkeypatch.setattr(browsing, "WEIGH_EVERY", 1)
    assert source.unit(0) == first
    assert browser.processes()[0] != driver


@pytest.mark.slow
def test_labels_land_as_real_clicks_and_a_moved_one_does_not(tmp_path):
    folder = site(tmp_path, long=LONG, **{page.stem: page.read_text() for page in (DATA / "traps").glob("*.html")})
    source = GroundingSource.of(pages=folder, every_page=True, per_page=20, explore=0)
    records = [sample.record for index in range(9) for sample in source.unit(index).samples]
    assert len(records) > 100
    for _, group in itertools.groupby(records, lambda record: record["screen_id"]):
        screen = list(group)
        assert missed_clicks(source.pages, screen) == []
    moved = next(record for record in screen if record["type"] != "refusal") | {"response": "[999,999]"}
    assert missed_clicks(source.pages, [moved]) == [moved["id"]]


@pytest.mark.slow
def test_it_works_where_a_loop_is_running_and_keeps_passwords_out(tmp_path):
    echo = "<input type=password id=p value=hunter2-secret><button aria-labelledby=p title=hunter2-secret>Go</button>"
    stream = pickle.loads(pickle.dumps(synth.grounding(pages=site(tmp_path, page=RICH + echo), n=40, per_page=40)))

    async def notebook_cell():
        return list(stream)

    samples = asyncio.run(notebook_cell())
    assert len(samples) == 40
    assert [sample_fault(sample, "jpg") for sample in samples] == [None] * 40
    assert "hunter2" not in json.dumps([sample.record for sample in samples])
    assert len({sample.record["type"] for sample in samples}) >= 5


@pytest.mark.slow
def test_the_command_writes_extends_and_stops_short(tmp_path):
    pages = site(tmp_path / "site", long=LONG, empty="")

    def run(out, n, *more):
        flags = ("--shard-size", 16, "--per-page", 4, "--platform", "desktop", "--every-page", "--explore", 0)
        done = command("grounding", "--pages", pages, "--out", tmp_path / out, "--n", n, *flags, *more)
        assert done.returncode == 0, done.stderr
        return done.stderr

    run("a", 21, "--workers", 1)
    early = written_records(tmp_path / "a")
    stream = synth.grounding(pages=pages, every_page=True, n=21, per_page=4, platform="desktop", explore=0)
    assert early == [sample.record for sample in stream]
    said = run("a", 5000, "--workers", 1)
    assert said.count("skipped 'empty.html'") == said.count("stopped short") == 1
    assert "stopped short" not in run("b", "all", "--workers", 2)
    assert shard_bytes(tmp_path / "a") == shard_bytes(tmp_path / "b")
    assert [sample.record for sample in synth.load(tmp_path / "a")][:21] == early
    assert command("verify", tmp_path / "a").returncode == 0
    (pages / "long.html").write_text(RICH)
    refused = command("grounding", "--pages", pages, "--out", tmp_path / "a")
    assert (refused.returncode, "--pages was" in refused.stderr) == (2, True)


@pytest.mark.slow
def test_inspect_prints_verdicts_and_draws_them(tmp_path):
    done = command("inspect", DATA / "traps/controls.html", "--scale", 2, "--json", cwd=tmp_path)
    rows = {row["dom_id"]: row for row in json.loads(done.stdout)}
    assert {"role": "button", "name": "Export", "accepted": True, "box": [88, 272, 368, 352]}.items() <= rows[
        "c02"
    ].items()
    assert (rows["c10"]["accepted"], rows["c10"]["reason"]) == (False, "visibility")
    assert (tmp_path / "outputs/inspect/controls.png").stat().st_size


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"pages": "nowhere"}, "does not exist"),
        ({"pages": __file__}, "not an HTML file"),
        ({"pages": DATA / "format-1"}, "holds 0 HTML files"),
        ({"types": "refusal"}, "--refusals"),
        ({"types": "spacial"}, "did you mean 'spatial'"),
        ({"refusals": 12}, "give a share"),
        ({"per_page": 0}, "out of range"),
    ],
)
def test_a_mistake_gets_its_cause(options, said):
    with pytest.raises(UsageError, match=said):
        synth.grounding(**{"pages": DATA / "traps", **options})


@pytest.mark.slow
def test_a_missing_browser_gets_the_command_that_installs_one(tmp_path, monkeypatch):
    monkeypatch.delenv("SYNTH_BROWSER", raising=False)
    for name in ("PATH", "PLAYWRIGHT_BROWSERS_PATH"):
        monkeypatch.setenv(name, str(tmp_path))
    with contextlib.closing(Browser()) as fresh, pytest.raises(UsageError, match="none was found; run `playwright"):
        fresh.version()


def test_scroll_positions_spread_over_the_page():
    assert scroll_positions(Rng(0), 50, 800, True) == [0]
    assert scroll_positions(Rng(0), 1500, 800, False) == [0, 750, 1500]
    for seed in range(50):
        tops = scroll_positions(Rng(seed), 9000, 800, False)
        assert len(tops) == 4
        assert all(0 <= a < a + 500 < b <= 9000 for a, b in itertools.pairwise(tops))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("said", "fix"), [("libatomic.so.1: cannot open", "apt-get install libatomic1"), ("Bad ELF", "start (Bad ELF)")]
)
def test_a_driver_that_cannot_start_gets_one_line(tmp_path, said, fix):
    node = tmp_path / "node"
    node.write_text(f"#!/bin/sh\necho '{said}' >&2\nexit 127\n")
    node.chmod(0o755)
    broken = os.environ | {"PLAYWRIGHT_NODEJS_PATH": str(node)}
    result = command("grounding", "--n", 2, "--workers", 1, "--out", tmp_path / "out", env=broken)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert fix in result.stderr.splitlines()[-1]


@pytest.mark.slow
def test_a_fault_in_wording_one_page_skips_that_page(tmp_path, monkeypatch):
    (tmp_path / "a.html").write_text("<button>Send</button>")
    source = GroundingSource.of(pages=tmp_path, every_page=True, explore=0)
    monkeypatch.setattr(source, "samples", lambda index, visit: {}["a hidden name"])
    unit = source.unit(0)
    assert (unit.samples, unit.rejections) == ([], {"skipped": {"unwordable": 1}})
    assert unit.notices == ("skipped 'a.html': its instructions cannot be worded (KeyError)",)
