from captcha_rules.live import LivePuzzle
from captcha_rules.own_pictures import OwnPictures
from captcha_rules.screen.compose import sample_screen
from synth.seeds import Rng


def live(rule, puzzle, seed=0):
    """A hand-built puzzle on a screen."""
    screen = sample_screen(Rng("screen", seed), rule.widget(puzzle), "en", "web")
    return LivePuzzle(rule, puzzle, rule.solve(puzzle), "Solve it.", screen, OwnPictures())
