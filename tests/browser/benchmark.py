"""How long a reader waits for Python in the page: the last table of book/accuracy.md.

Run it with `make benchmark`, on a machine that is doing nothing else. It is not a test.
"""

import numpy as np

from book._adapters.given import given_by
from tests.benchmark import print_table
from tests.benchmark_report import as_csv, survey
from tests.browser.conftest import HTML, chromium, served
from tests.browser.editors import solution

ROUNDS = 5
GIVEN = given_by("from pcalearn import check, explain")
ANSWERS = [solution("write_standardize"), solution("write_covariance")]
SOLUTIONS = [
    f"print(explain({table}, standardize=False))"
    for table in ([[3, 3], [10, 8], [13, 15], [15, 11], [19, 13]], [[0, 1], [2, 5], [4, 4]])
]

BARE = """async () => {
    const loader = `${Edition.addresses.pyodide}/pyodide.mjs`, start = performance.now();
    const script = `import { loadPyodide } from "${loader}";
        postMessage((await loadPyodide()).runPython("1"));`;
    const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    await new Promise((done) => new Worker(address, { type: "module" }).onmessage = done);
    return [(performance.now() - start) / 1000];
}"""

# The seconds from choosing a file to its whole report, and then for each changed choice.
REPORT = """async ([text, changes]) => {
    const report = document.getElementById("report"), seconds = [];
    const isDone = () => !report.hidden && !report.ariaBusy;
    async function time(act) {
        const start = performance.now();
        act();
        do await new Promise((done) => setTimeout(done, 10)); while (!isDone());
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
        seconds.push((performance.now() - start) / 1000);
    }
    const chosen = new DataTransfer(), input = document.querySelector("input[type=file]");
    chosen.items.add(new File([text], "survey.csv"));
    input.files = chosen.files;
    await time(() => input.onchange());
    for (const selector of changes) await time(() => document.querySelector(selector).click());
    return seconds;
}"""
CHANGES = ["[value=promax]", "[value=center]", "#reading input:checked"]

# The seconds from asking for a short question until it is painted.
QUESTION = """async (kind) => {
    const start = performance.now();
    document.querySelector(`#dealer [value=${kind}]`).checked = true;
    document.getElementById("dealer").requestSubmit();
    while (!document.querySelector("form.short")) await new Promise((done) => setTimeout(done));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return [(performance.now() - start) / 1000];
}"""

EACH = """async ([codes, given]) => {
    const seconds = [];
    for (const code of codes) {
        const start = performance.now(), cell = { title: "", code };
        const { error } = await Python.call("editor.run", { name: "", cell, given });
        if (error) throw new Error(error);
        seconds.push((performance.now() - start) / 1000);
    }
    return seconds;
}"""


def seconds(browser, book, script, arguments=(), name="licenses"):
    """In a new profile, so that nothing is cached."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{book}/book/{name}.html", wait_until="networkidle")
        return page.evaluate(script, arguments)


if __name__ == "__main__":
    jobs = [(BARE,), (EACH, [ANSWERS, GIVEN]), (EACH, [SOLUTIONS, GIVEN])]
    waits = ["Pyodide's bare start", "the first checked answer", "the next"]
    waits += ["the first worked solution", "the next"]
    largest = max(
        HTML.glob("_static/on_demand/*/questions/*.js"), key=lambda path: path.stat().st_size
    )
    jobs.append((QUESTION, largest.stem, "practice"))
    waits.append("the first short question, of the largest kind")
    for n, m in [(600, 25), (5000, 25), (60, 200), (5000, 200)]:
        changes = CHANGES if n == 600 else []
        jobs.append((REPORT, [as_csv(survey(n, m)), changes], "analyze"))
        waits.append(f"a whole report of {n:,} × {m}")
        waits += ["then a rotation", "then another scaling", "then a column less"][: len(changes)]
    with served() as book, chromium() as browser:
        rounds = [[x for job in jobs for x in seconds(browser, book, *job)] for _ in range(ROUNDS)]
    medians = np.median(rounds, axis=0)
    rows = [[wait, f"{x:.2f}", f"{x / medians[0]:.2f}"] for wait, x in zip(waits, medians)]
    print_table(["wait for", "seconds", "÷ bare start"], rows)
