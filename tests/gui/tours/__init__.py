"""Walks through the window, which `test_looks.py` takes in every theme and language.

Each module has `tour(driver)`, which goes from screen to screen and yields a name for each. Its
`AS_IT_IS` holds regular expressions for text that no language translates, such as people's names.
"""

from pathlib import Path

ROOT = Path(__file__).parents[3]


def steps(driver, *labels_and_keys):
    """Clicks what has a capital, by its English label, and presses anything else as a key."""
    for step in labels_and_keys:
        driver.click(step) if step != step.lower() else driver.press(step)
        driver.wait(0, frames=3)
        yield step
