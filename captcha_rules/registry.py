"""Finds rules: every one under `captcha_rules.rules`, and those that other packages name in an entry point."""

import importlib
import inspect
import logging
import pkgutil
from collections.abc import Iterator
from functools import cache
from importlib.metadata import entry_points
from types import ModuleType
from typing import Any

from captcha_rules import rules
from captcha_rules.rule import ExpertRule, Rule
from synth.core.errors import UsageError
from synth.core.weights import GivenWeights, parse_weights

log = logging.getLogger(__name__)

ENTRY_POINT = "synth.rules"

AnyRule = Rule[Any, Any]


@cache
def all_rules() -> dict[str, AnyRule]:
    """Rules by name, sorted by family and name."""
    classes = list(_classes(rules))
    for entry in entry_points(group=ENTRY_POINT):
        try:
            classes += _classes(entry.load())
        except Exception as error:  # Another package's fault must not stop the types that work.
            log.warning("skipped the rules of %s (%r); fix or uninstall that package", entry.value, error)
    found: dict[str, AnyRule] = {}
    for rule in classes:
        if rule.name in found and type(found[rule.name]) is not rule:
            raise UsageError(f"{rule.__module__} and {found[rule.name].__module__} both define {rule.name}; rename one")
        found[rule.name] = rule()
    return dict(sorted(found.items(), key=lambda item: (item[1].family, item[0])))


def choose_rules(types: GivenWeights) -> dict[str, int]:
    """The weight of each type that a `--types` list names. `all` is those with a still picture."""
    families = {name: rule.family for name, rule in all_rules().items()}
    return parse_weights(types, families, apart=[name for name, rule in all_rules().items() if rule.animated])


def _classes(source: ModuleType | type[AnyRule]) -> Iterator[type[AnyRule]]:
    """The rules in a class, a module or a whole package."""
    if not isinstance(source, ModuleType):
        yield source
        return
    for _, member in inspect.getmembers(source, inspect.isclass):
        if issubclass(member, ExpertRule):
            continue
        if issubclass(member, Rule) and member.__module__ == source.__name__ and not inspect.isabstract(member):
            yield member
    for child in pkgutil.iter_modules(getattr(source, "__path__", []), f"{source.__name__}."):
        yield from _classes(importlib.import_module(child.name))
