import json
from typing import Annotated

from typer import Option


def types(
    as_json: Annotated[bool, Option("--json", help="Print a list of {name, family, description}.")] = False,
) -> None:
    """List the puzzle types."""
    from captcha_rules.registry import all_rules

    rows = [
        {"name": name, "family": rule.family, "description": rule.description} for name, rule in all_rules().items()
    ]
    if as_json:
        print(json.dumps(rows, indent=2))
        return
    family, name = (max(len(row[column]) for row in rows) + 2 for column in ("family", "name"))
    for row in rows:
        print(f"{row['family']:<{family}}{row['name']:<{name}}{row['description']}")
