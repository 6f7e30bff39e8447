"""A page such as a model might write, and a loopback server that replies to each scenario from a script."""

import contextlib
import json
import re

from chat_server import ChatHandler, serving

KEY = "sk-not-a/real-key-0123456789"

_LAMPS = [("Arc lamp", 59), ("Desk lamp", 19), ("Wall lamp", 34), ("Paper lantern", 12)]
_CARDS = "".join(
    f"""<li data-synth-item="product"><img src="https://pictures.invalid/{price}.jpg" alt="">
<a href="https://shop.invalid/{price}" data-synth-field="name">{name}</a> <b data-synth-field="price">${price}.00</b>
<button id="buy{price}" data-synth-effect="buy" data-synth-intent="Put {{item}} in my basket"
 data-synth-intent-zh="把{{item}}放进购物车"><svg data-synth-icon="shopping-cart"></svg></button>"""
    for name, price in _LAMPS
)
PAGE = f"""<!DOCTYPE html>
<html lang="en"><head><title>Glow</title><style>
body {{ margin: 0; font: 15px Inter; color: #223 }}
header > * {{ margin: 8px }} header {{ background: #eef; padding: 8px }}
ul {{ display: flex; flex-wrap: wrap; gap: 16px; padding: 16px; list-style: none }}
li {{ display: grid; gap: 6px; justify-items: start; border: 1px solid #ccd; padding: 8px }}
img {{ width: 120px; height: 80px }} button {{ padding: 6px; border: 0; background: #dde }}
</style></head><body>
<header data-synth-region="top bar"><b>Glow</b><a href="/deals">Deals</a>
<button id="alerts" data-synth-effect="alerts" data-synth-intent="See what is new for me"
 data-synth-intent-zh="看看有什么新消息"><svg data-synth-icon="bell"></svg></button>
<button><i class="fa fa-cog"></i></button></header>
<ul>{_CARDS}</ul>
</body></html>"""


def page_with(markup):
    return PAGE.replace("</body>", f"{markup}</body>")


class _Handler(ChatHandler):
    """A step is a reply's text, a status, `(status, body)`, `{"cut": text}` or "hang". After the last comes `PAGE`."""

    def do_POST(self):
        server, body = self.server, self.read_body()
        scenario = re.search("Scenario: (.*)", body["messages"][1]["content"])[1]
        server.requests.append((scenario, body))
        if server.barrier:
            server.barrier.wait(30)
        step = server.script[scenario].pop(0) if server.script.get(scenario) else PAGE
        if step == "hang":
            server.over.wait(60)
            return
        if isinstance(step, int):
            step = step, {"error": self.headers["Authorization"]}
        if not isinstance(step, tuple):
            text, end = (step["cut"], "length") if isinstance(step, dict) else (step, "stop")
            usage = {"prompt_tokens": 100, "completion_tokens": 1000}
            step = 200, {"choices": [{"message": {"content": text}, "finish_reason": end}], "usage": usage}
        wait = ("Retry-After", "1") if step[0] == 429 else ("Retry-After-Ms", "1")
        self.answer(step[0], json.dumps(step[1]).replace("/", "\\/"), wait)


@contextlib.contextmanager
def scripted_server():
    with serving(_Handler) as server:
        server.requests, server.script, server.barrier = [], {}, None
        yield server
