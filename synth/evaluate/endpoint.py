"""An OpenAI-compatible endpoint. Its key comes from the environment, and reaches nothing that is kept or shown."""

import json
import os
import re
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

import msgspec
from msgspec import Struct

from synth.errors import UsageError
from synth.evaluate.rows import Row

KEY_VARIABLE = "OPENAI_API_KEY"

_SHORTEST_SECRET = 8
"""Shorter keys are placeholders, such as `EMPTY`. Striking one out of a reply could change its answer."""

# Some servers and gateways say these with a plain 400.
_WRONG_KEY = re.compile(r"(invalid|incorrect|valid) api[ _]key|api[ _]key[ _](is )?(not valid|invalid)", re.IGNORECASE)
_WRONG_MODEL = re.compile(
    r"(invalid|unknown|no such|not a valid)[ _]model\b|\bmodel(?:[ _]\S{1,200})?[ _](does )?not[ _](found|exist)"
    r"|\bserver is pinned to\b",
    re.IGNORECASE,
)


class Sampling(NamedTuple):
    model: str
    temperature: float = 0.0
    max_tokens: int = 4096
    """0 leaves it out of the request."""
    extra_body: str = "{}"
    """More members of the request, as a JSON object."""


class _Part(Struct):
    text: str = ""


class _Message(Struct):
    content: str | list[_Part] | None = None


class _Choice(Struct):
    message: _Message
    finish_reason: str | None = None


class _Completion(Struct):
    choices: list[_Choice]


class Endpoint:
    def __init__(self, base_url: str, sampling: Sampling, timeout: float = 300, retries: int = 4) -> None:
        try:
            import openai
        except ImportError as error:
            raise UsageError(
                "querying an endpoint needs openai; run `pip install '.[eval]'` in the project's folder"
            ) from error
        try:
            url = urlsplit(base_url.strip())
            if url.scheme not in ("http", "https") or not url.hostname or url.port == 0:
                raise ValueError
        except ValueError:
            raise UsageError("--base-url is not an HTTP address; give one such as http://localhost:8000/v1") from None
        key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (key.isascii() and key.isprintable()):
            raise UsageError(f"{KEY_VARIABLE} holds a character that no key has; set it again")
        query = dict(parse_qsl(url.query))
        self._secrets = [one for one in (key, url.password, *query.values()) if one]
        self.name = f"{url.scheme}://{url.netloc.rpartition('@')[2]}"
        self.sampling, self._retries, self._extra = sampling, retries, _extra_body(sampling.extra_body)
        root = url._replace(query="", fragment="", path=url.path.rstrip("/").removesuffix("/chat/completions"))
        # The client itself backs off and retries after timeouts, lost connections, 408, 409, 429 and 5xx.
        self._client = openai.OpenAI(
            base_url=root.geturl(), api_key=key or "EMPTY", timeout=timeout, max_retries=retries, default_query=query
        )

    def ask(self, messages: list[Any]) -> Row:
        """`model_output`, `finish_reason` and the `raw` reply, or else `error`. Raises if no request can succeed."""
        import openai

        body, limit = "", {"max_tokens": self.sampling.max_tokens} if self.sampling.max_tokens else {}
        for _ in range(self._retries + 1):
            try:
                body = self._client.chat.completions.with_raw_response.create(
                    model=self.sampling.model,
                    messages=messages,
                    temperature=self.sampling.temperature,
                    extra_body=limit | self._extra,
                ).http_response.text
            except openai.APIStatusError as error:
                return {"error": self._refusal(error.status_code, error.response.text)}
            except openai.APITimeoutError:
                return {"error": f"{self.name} did not answer within --timeout"}
            except openai.APIError:
                return {"error": f"the connection to {self.name} failed"}
            if reply := _reply(self._scrubbed(body, _SHORTEST_SECRET)):
                return reply
        return {"error": f"the reply is not a chat completion: {self._quoted(body)}"}

    def _refusal(self, status: int, body: str) -> str:
        said = f"HTTP {status}: {self._quoted(body)}"
        if status in (401, 403) or (status == 400 and _WRONG_KEY.search(said)):
            raise UsageError(f"{self.name} refused the key ({said}); set {KEY_VARIABLE}")
        if status in (404, 405) or (status == 400 and _WRONG_MODEL.search(said)):
            raise UsageError(f"{self.name} has no such model or path ({said}); check --model, and /v1 in --base-url")
        return said

    def _scrubbed(self, text: str, shortest: int = 1) -> str:
        for secret in (one for one in self._secrets if len(one) >= shortest):
            text = text.replace(secret, "[secret]").replace(secret.replace("/", "\\/"), "[secret]")
        return text

    def _quoted(self, body: str) -> str:
        return "".join(filter(str.isprintable, " ".join(self._scrubbed(body).split())))[:200]


def _reply(body: str) -> Row | None:
    try:
        raw = json.loads(body)
        choice = msgspec.convert(raw, _Completion).choices[0]
    except (ValueError, IndexError, RecursionError, msgspec.MsgspecError):
        return None
    if choice.finish_reason in ("error", "abort"):
        return None
    content = choice.message.content or ""
    text = content if isinstance(content, str) else "".join(part.text for part in content)
    return {"model_output": text, "finish_reason": choice.finish_reason, "raw": raw}


def _extra_body(text: str) -> Row:
    try:
        return msgspec.json.decode(text, type=Row)
    except msgspec.MsgspecError as error:
        raise UsageError("--extra-body is not a JSON object; give one such as '{\"top_p\": 0.9}'") from error
