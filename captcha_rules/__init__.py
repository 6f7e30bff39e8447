"""CAPTCHA rule engines: puzzles that are solved before they are drawn, and proved on their pixels."""
