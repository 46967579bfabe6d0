"""What the switch for poor eyesight promises of every page."""

FAULTS = """() => {
    const faults = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    while (texts.nextNode()) {
        const text = texts.currentNode, holder = text.parentElement;
        if (!text.data.trim() || !holder.checkVisibility() || holder.closest('.sr-only')) continue;
        const drawn = holder.getScreenCTM?.();
        const size = parseFloat(getComputedStyle(holder).fontSize);
        const scale = drawn ? Math.hypot(drawn.a, drawn.b) : 1;
        if (size * scale < 19.9) faults.push(`small: ${text.data}`);
        range.selectNode(text);
        const {left, right} = range.getBoundingClientRect();
        if ((left < 0 || right > innerWidth) && !holder.closest('.scroll-x'))
            faults.push(`off the screen: ${text.data}`);
    }
    for (const part of document.querySelectorAll('.tile-face:not(.tile-back), .pips')) {
        const {fill, stroke} = getComputedStyle(part);
        if (part.matches('.pips') ? stroke !== 'rgb(0, 0, 0)' : fill !== 'rgb(255, 255, 255)')
            faults.push('a tile in colour');
        for (let up = part; up; up = up.parentElement) {
            const {opacity, filter} = getComputedStyle(up);
            if (opacity < 1 || filter.includes('brightness')) faults.push('a dimmed tile');
        }
    }
    return [...new Set(faults)];
}"""


def assert_easy_to_see(page):
    assert page.evaluate(FAULTS) == [], page.url
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url


def switched_on(visit, **screen):
    page = visit(phone=True, **screen)
    page.locator(".home-tools button").first.tap()
    return page
