"""Python in the page. A start takes seconds, so each test makes many checks with one."""

import json

import numpy as np
import pytest

from pcalearn import check, practice
from pcalearn.chapters import Chapter
from pcalearn.exercises.catalogue import catalogue
from pcalearn.exercises.kinds import Function, Numbers
from tests.browser.audit import serious_faults
from tests.browser.conftest import HTML, PYTHON_TIMEOUT
from tests.browser.editors import WITH_EDITOR, button, code_in, outcome, solution, write
from tests.chapters import EXERCISES
from tests.numpy_calls import AS_IN_NUMPY, WOULD_OVERFLOW, shown_by_numpy

SPREAD = f"notebooks/{Chapter.spread.notebook}.html"

# Run some code as the editor of another page would. STARTER stands for that editor's starter.
RUN = """async ([chapter, name, code]) => {
    globalThis.pages ??= {};
    pages[chapter] ??= new DOMParser().parseFromString(
        await (await fetch(`../notebooks/${chapter}.html`)).text(), "text/html");
    const find = (id) => pages[chapter].getElementById(id);
    const { title, starter } = JSON.parse(find(`editor-${name}`).dataset.spec);
    const cell = { title, code: code.replace("STARTER", starter) };
    return Python.call("editor.run", { name, cell, given: JSON.parse(find("given").textContent) });
}"""


def test_the_page_has_the_same_tutor_as_the_notebook(new_page, book):
    page = new_page(typeset=False)
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    page.goto(f"{book}/book/licenses.html")

    def run(code, name="write_standardize"):
        return page.evaluate(RUN, [EXERCISES[name].chapter, name, code])

    def archives():
        return {x.rpartition("/")[2].partition(".")[0] for x in fetched if x.endswith(".zip")} - {
            "python_stdlib"
        }

    functions = {name for name, make in catalogue().items() if isinstance(make(), Function)}
    assert functions <= set(WITH_EDITOR)
    for name in WITH_EDITOR:
        starter = run("STARTER", name)
        assert not starter["error"] and "not attempted" in starter["result"]["feedback"], name
        solved = run(f"STARTER\n{solution(name)}", name)
        assert not solved["error"] and solved["result"]["passed"], name

    # Answers worked out with 64 bits here must pass there.
    exercises = {name: make() for name, make in catalogue().items()}
    keys = {n: np.asarray(x.answer, float) for n, x in exercises.items() if isinstance(x, Numbers)}
    keys = json.dumps({name: key.tolist() for name, key in keys.items()})
    assert run(f"[n for n, key in {keys}.items() if not check(n, key)]")["printed"] == "[]\n"
    for code in AS_IN_NUMPY + WOULD_OVERFLOW:
        ran = run(f"print(repr({code}))")
        assert ran["printed"].strip() + ran["error"].rpartition("\n")[2] == shown_by_numpy(code)

    for code, advice in {
        "input('n?')": "Put the value in the code",
        "import sklearn.decomposition": "no module called sklearn",
        "datasets.iris()": "need pandas",
        "plots.scree": "need matplotlib",
        "choose_k([2, 1])": "from pcalearn import choose_k",
        "iris.shape": "is a DataFrame",
        "deviations": "of the chapter's text",
        "X - X.mean": "with brackets",
    }.items():
        error = run(code)["error"]
        assert advice in error and "micropip" not in error and "site-packages" not in error

    described = run("from pcalearn import fit\nfit([[1, 2], [3, 5], [4, 4]]).table('loadings')")
    assert "PC1" in described["printed"] and not described["error"]

    assert run("X.shape")["printed"] == "(5, 2)\n"  # the table that the chapter's text loads

    # A function from the chapter's text is there, as it is in the notebook.
    assert run("pca(P, 2, True)[2].shape", "penguins_from_scratch")["printed"] == "(342, 2)\n"

    bug = "Python.call('editor.run').catch((error) => error.message)"  # it lacks its arguments
    assert "a fault in the book" in page.evaluate(bug)

    assert archives() == {"NumPy", "pcalearn"}
    worked = run("from pcalearn import explain\nexplain(covariance=[[36, 24], [24, 22]])")
    assert "λ² − 58λ + 216" in worked["printed"]
    assert archives() == {"NumPy", "pcalearn", "mpmath"}
    dealt = run("from pcalearn import practice\npractice(7).data.tolist()")["printed"]
    assert dealt == f"{practice(7).data.tolist()}\n"
    assert run("import openpyxl, charset_normalizer")["error"] == ""
    assert {"openpyxl", "charset-normalizer"} <= archives()


def test_by_keyboard_alone(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/{SPREAD}")
    editor, keys = page.locator("#editor-write_standardize"), page.keyboard
    starter = code_in(editor)

    def press(*names):
        for name in names:
            keys.press(name)

    editor.get_by_label("Code for Exercise").focus()
    press("Tab")  # passing through changes nothing
    assert code_in(editor) == starter
    press("Shift+Tab", "ControlOrMeta+A")
    keys.type("def f(X):\nprint(X.shape)\nreturn X.mean(axis=5)\n")
    keys.type('check("write_standardize", f)')
    press("Shift+Enter")
    editor.get_by_role("status").get_by_text(" MB)").wait_for()
    assert "stopped with the error above" in outcome(editor)
    assert editor.get_by_label("Printed").inner_text().strip() == "(3, 2)"
    error = editor.get_by_label("Error").inner_text()
    assert "AxisError" in error
    assert "line 3, in f" in error and "return X.mean(axis=5)" in error and ".py" not in error
    assert serious_faults(page, "#editor-write_standardize") == []

    press("ControlOrMeta+A")
    keys.type("while True:\n")
    press("Shift+Tab", "Tab")
    keys.type("print(1)")
    press("Escape", "Tab", "Enter")
    editor.get_by_text("Running").wait_for()
    press("Tab", "Enter")
    assert "Stopped" in outcome(editor)
    assert code_in(editor) == "while True:\n    print(1)"

    press("Tab", "Enter")  # Reset
    assert code_in(editor) == starter
    press("Tab", "Enter")  # Bring back my code
    assert code_in(editor) == "while True:\n    print(1)"

    write(editor, 'check("write_standardize", lambda X: X - X.mean(axis=0))')
    button(editor, "Run").press("Enter")
    assert outcome(editor) == check("write_standardize", lambda X: X - X.mean(axis=0)).feedback


def test_the_final_project_on_a_phone(new_page, book):
    page = new_page(375, has_touch=True, is_mobile=True, color_scheme="dark")
    project = Chapter.final_project.notebook
    page.goto(f"{book}/notebooks/{project}.html")
    names = [name for name in WITH_EDITOR if EXERCISES[name].chapter == project]
    for name in names:
        editor = page.locator(f"#editor-{name}")
        code = solution(name).replace("model.transform(test)[:, 0]", "pc1_scores(train, test)")
        write(editor, f"{code_in(editor)}\n{code}")
    assert "pc1_scores" in code

    page.reload()
    for name in reversed(names):  # so milestone 7 uses a function that has not been run
        editor = page.locator(f"#editor-{name}")
        button(editor, "Run").tap()
        assert outcome(editor).startswith("Right"), name
    report = page.locator("#answer-project_conclusion")
    report.get_by_text("separates most of the tumors").tap()
    report.get_by_role("button").tap()
    assert page.locator(".bd-sidenav a.current .done").text_content() == "✓"
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    assert serious_faults(page, "#milestones") == []


def test_a_later_editor_sees_an_earlier_one_and_names_it_when_it_is_at_fault(new_page, book):
    page = new_page(typeset=False)
    page.goto(f"{book}/notebooks/{Chapter.final_project.notebook}.html")
    second, fifth = (page.locator(f"#editor-project_{x}") for x in ("eigenvalues", "outlier"))
    printed, error = fifth.get_by_label("Printed"), fifth.get_by_label("Error")

    def run(in_second, in_fifth):
        write(second, in_second)
        write(fifth, in_fifth)
        button(fifth, "Run").click()

    def stop_loop_in(title):
        fifth.get_by_text(f"Running a loop in {title}").wait_for(timeout=PYTHON_TIMEOUT)
        button(fifth, "Stop").click()
        return outcome(fifth)

    run("X = X[:3]", "len(X)")
    outcome(fifth)
    assert printed.inner_text().strip() == "3"

    run("Z = (X", "Z")
    outcome(fifth)
    assert "Milestone 2, line 1" in error.inner_text()

    run("def wait():\n    while True: pass", "print('so far')\nwait()")
    assert stop_loop_in("Milestone 5").startswith("Stopped. ")
    assert printed.inner_text().strip() == "so far"
    assert "Milestone 2, line 2, in wait" in error.inner_text()

    run("while True: pass", "1")
    assert stop_loop_in("Milestone 2").startswith("Stopped in Milestone 2")


def test_from_a_file_the_forms_work_and_the_editor_says_what_to_do(new_page):
    page = new_page(typeset=False)
    page.goto((HTML / SPREAD).as_uri())
    editor = page.locator("#editor-write_standardize")
    assert "make read" in outcome(editor)
    button(editor, "Run").click()
    assert "make read" in outcome(editor)
    form = page.locator("#answer-variance_by_hand")
    form.get_by_label("Your answer").fill(str(catalogue()["variance_by_hand"]().answer))
    form.get_by_role("button").click()
    assert form.get_by_role("status").inner_text().startswith("Right")


FAILURES = {
    "manifest.json": lambda route: route.abort(),
    "NumPy.zip*": lambda route: route.abort(),
    "pyodide.asm.wasm": lambda route: route.fulfill(body="Sign in to use this network"),
}


@pytest.mark.parametrize("file", FAILURES)
def test_a_failed_load_says_what_to_do(new_page, book, file):
    page = new_page(typeset=False)
    page.context.route(f"**/{file}", FAILURES[file])
    page.goto(f"{book}/book/licenses.html")
    message = page.evaluate("Python.call('editor.run').catch((error) => error.message)")
    assert "could not be loaded" in message
    with page.context.expect_event("request", lambda x: "manifest" in x.url):
        page.evaluate("void Python.call('editor.run').catch(() => {})")  # it tries afresh
