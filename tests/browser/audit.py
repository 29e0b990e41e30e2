"""What any page must be free of: broken links, and what axe rates as serious."""

from urllib.parse import unquote, urldefrag

from axe_playwright_python.sync_playwright import Axe

from tests.browser.conftest import HTML

# Contrast is three quarters of axe's time, and thousands of words have the same few looks.
# A look is the tag, the classes and the paint of an element and of all that it lies in.
MARK_EACH_LOOK = r"""(within) => {
    const looks = new Map([[null, ""]]), seen = new Map();
    const lookOf = (x) => looks.get(x) ?? looks.set(x, lookOf(x.parentElement) + paint(x)).get(x);
    const paint = (x) => {
        const { color, background, opacity, fontSize, fontWeight } = getComputedStyle(x);
        return [x.tagName, ...x.classList, color, background, opacity, fontSize, fontWeight];
    };
    const hasWords = (x) => x.nodeType === Node.TEXT_NODE && x.data.trim();
    document.querySelectorAll("[data-look]").forEach((x) => x.removeAttribute("data-look"));
    for (const x of document.querySelectorAll(`${within} *`)) {
        if (![...x.childNodes].some(hasWords) && !("value" in x) || !x.checkVisibility()) continue;
        // axe passes over a lone character, and text of nothing but punctuation.
        const look = lookOf(x) + /\w\w/.test(x.value ?? x.textContent);
        if (!seen.has(look)) x.setAttribute("data-look", seen.set(look).size);
    }
    axe.configure({ rules: [{ id: "color-contrast", selector: "[data-look]" }] });
}"""

RUN = """async ([within, options]) => (await axe.run(within, options)).violations.flatMap(
    ({ id, impact, nodes }) => nodes.map(({ html }) => [impact, id, html.slice(0, 200)]))"""


def serious_faults(page, within="html"):
    options = {
        "resultTypes": ["violations"],
        "preload": False,  # or axe fetches the style sheets itself, from the wrong folder
        "rules": {"region": {"enabled": False}},  # slow, and never rated serious
    }
    if not page.evaluate("'axe' in globalThis"):
        page.evaluate(Axe().axe_script)
    page.evaluate(MARK_EACH_LOOK, within)
    faults = page.evaluate(RUN, [within, options])
    return [(rule, html) for impact, rule, html in faults if impact in ("serious", "critical")]


def is_broken(link, book):
    path, anchor = urldefrag(unquote(link.removeprefix(f"{book}/")))
    file = HTML / path.partition("?")[0]
    return not file.is_file() or bool(anchor and f'id="{anchor}"' not in file.read_text("utf-8"))
