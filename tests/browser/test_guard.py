"""The guard against double taps and held keys, on controls that know nothing of it."""

import pytest
from playwright.sync_api import expect

from harness.table_page import button, middle
from tests.browser.fingers import Fingers

BENCH = """html => {
    window.pressed = [];
    const bench = document.body.appendChild(document.createElement('div'));
    bench.innerHTML = html;
    bench.style.cssText = 'position: fixed; inset: 0; z-index: 99; background: white';
    for (const key of bench.querySelectorAll('button')) {
        key.style.cssText = 'width: 90px; height: 50px';
        key.onclick = () => {
            pressed.push(key.textContent);
            if (key.dataset.then === 'rename') key.textContent += '!';
            if (key.dataset.then === 'leave') {
                key.nextElementSibling.focus();
                key.remove();
            }
        };
    }
}"""

ONE_ACTION = [
    "<button id=it>Save</button>",
    "<button id=it data-then=rename>Save</button>",
    "<button id=it data-then=leave>Save</button><button>Delete</button>",
]


def bench(visit, html):
    page = visit("/nowhere")
    page.get_by_role("heading").wait_for()
    page.evaluate(BENCH, html)
    return page


@pytest.mark.parametrize("html", ONE_ACTION, ids=["stays", "renamed", "replaced"])
def test_a_double_tap_a_double_press_and_a_held_key_are_one_action(visit, html):
    page = bench(visit, html)
    fingers = Fingers(page)
    fingers.double_tap(page.locator("#it"))
    assert page.evaluate("pressed") == ["Save"]
    for press in (fingers.enter_twice, fingers.hold_enter):
        page.evaluate("document.body.lastChild.remove()")
        page.evaluate(BENCH, html)
        page.keyboard.press("Shift")
        page.locator("#it").focus()
        press()
        assert page.evaluate("pressed") == ["Save"]


def test_fast_taps_on_a_keypad_and_on_a_neighbour_all_count(visit):
    keys = "<button>1</button><button>Out</button><button>Next</button>"
    page = bench(visit, f"{keys}<p data-rapid><button data-then=rename>Half</button></p>")
    one, (x, y), half = (middle(button(page, name)) for name in ("1", "Out", "Half"))
    Fingers(page).taps(one, one, one, (x + 40, y), (x + 50, y), half, half, gap=0.06)
    assert page.evaluate("pressed") == ["1", "1", "1", "Out", "Next", "Half", "Half!"]


def test_the_spot_hears_again_after_a_moment(visit):
    page = bench(visit, ONE_ACTION[2])
    button(page, "Save").click()
    button(page, "Delete").click()
    assert page.evaluate("pressed") == ["Save", "Delete"]


def test_a_double_tap_does_not_close_the_dialog_that_it_opened(visit):
    page = visit(phone=True)
    Fingers(page).double_tap(button(page, "Settings"))
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
