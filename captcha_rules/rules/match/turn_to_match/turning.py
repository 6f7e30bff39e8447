"""The clicks that turn something by notches, and how they are told."""

from collections.abc import Iterator

from captcha_rules.kit.wording import rotation_way
from captcha_rules.rule import Name, Phrases, Text, require
from captcha_rules.screen import Solution, clicks

SAY = Phrases("""
count:   Each click turns {step}°, so it takes {onward} clockwise or {back} counterclockwise.
         At {step}° a click, the number of clicks is {onward} clockwise, or {back} the other way round.
         每点一次转{step}°，顺时针要点{onward}次，逆时针要点{back}次。
         一次{step}°，即顺时针{onward}次，或逆时针{back}次。
press:   Either works; I click the {way} button {times}. | Both end in the same place, and I press {way} {times}.
         两种都可以，这里点{way}按钮{times}。 | 两个方向结果相同，这里点{way}按钮{times}。
""")


def runs_of_clicks(degrees: int, step: int) -> list[Solution]:
    """Both ways to make a clockwise turn, the shorter first."""
    onward, rest = divmod(degrees % 360, step)
    require(onward and not rest, "no_run_of_clicks")
    runs = clicks(*["next"] * onward), clicks(*["back"] * (360 // step - onward))
    return sorted(runs, key=lambda run: len(run.moves))


def told_clicks(degrees: int, step: int, solution: Solution) -> Iterator[Text]:
    """How many clicks the turn takes each way, and which of them the solution makes."""
    onward, count = degrees % 360 // step, len(solution.moves)
    times = Name("once" if count == 1 else f"{count} times", f"{count}次")
    yield SAY("count", step=step, onward=onward, back=360 // step - onward)
    yield SAY("press", way=rotation_way(solution.names[0] == "next"), times=times)
