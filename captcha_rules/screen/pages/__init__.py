"""Host pages: what a widget interrupts."""

from captcha_rules.screen.pages import browsing, forms
from captcha_rules.screen.pages.parts import HostPage

PAGES: dict[str, HostPage] = {**forms.PAGES, **browsing.PAGES}
