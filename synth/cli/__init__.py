"""The `synth` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import atexit
import gc
import importlib
import logging
import os
import pkgutil
import signal
import sys
from typing import Annotated

import typer

from synth.cli.flags import with_lone_values
from synth.cli.generate import command_for
from synth.core.errors import SynthError
from synth.core.redaction import printable, without_keys
from synth.core.version import __version__
from synth.tasks import all_tasks

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for _task in all_tasks().values():
    app.command(_task.name)(command_for(_task))
# Any other command is the function that has its module's name, and a docstring for its help.
for _module in pkgutil.iter_modules(__path__):
    if _module.name in ("generate", "progress", "summary"):  # They hold no command, and import much.
        continue
    _command = getattr(importlib.import_module(f"{__name__}.{_module.name}"), _module.name, None)
    if _command and _command.__doc__:
        app.command()(_command)


@app.callback(invoke_without_command=True)
def _root(
    context: typer.Context, version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False
) -> None:
    """Verified synthetic training and test data for GUI agents."""
    if version or context.invoked_subcommand is None:
        print(__version__ if version else context.get_help())
        raise typer.Exit


class _Notices(logging.Handler):
    """Looks stderr up each time, since a progress bar redirects it."""

    def emit(self, record: logging.LogRecord) -> None:
        _say(record.levelname.lower(), record.getMessage())


_NOTICES = _Notices()


def _say(kind: str, message: str) -> None:
    print(f"{kind}: {printable(without_keys(' '.join(message.splitlines())))}", file=sys.stderr)


def main() -> None:
    """Run the command. An error that a user can act on is one line, with no traceback."""
    for package in {"synth", *(type(task).__module__.partition(".")[0] for task in all_tasks().values())}:
        logging.getLogger(package).addHandler(_NOTICES)
        logging.getLogger(package).setLevel(logging.INFO)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    atexit.register(gc.freeze)  # Or Python ends by searching all that was imported for garbage, several times.
    try:
        sys.exit(app(with_lone_values(sys.argv[1:]), standalone_mode=False, prog_name="synth"))
    except SynthError as error:
        if os.environ.get("SYNTH_TRACEBACK"):
            raise
        _say("error", str(error))
        sys.exit(error.exit_code)
    except PARSER_ERROR as error:
        context = getattr(error, "ctx", None)
        command = context.command_path if context else "synth"
        _say("error", f"{error.format_message()} See `{command} --help`.")  # type: ignore[attr-defined]
        sys.exit(2)


# Typer has its own copy of click in some versions and not in others, so the class is found through one that it exports.
PARSER_ERROR: type[Exception] = next(base for base in typer.BadParameter.__mro__ if base.__name__ == "UsageError")
