"""Keep the theme's own scripts from failing."""

from typing import Any

from sphinx.application import Sphinx

# Where the browser blocks storage, they stop at their first look at it, before they have set up the
# menus. So every page begins by putting a storage that keeps nothing in the place of a blocked one.
STAND_IN = """<script>
for (const name of ["localStorage", "sessionStorage"]) {
  try {
    window[name].getItem("mode");
  } catch {
    const value = { getItem: () => null, setItem() {}, removeItem() {} };
    Object.defineProperty(window, name, { value });
  }
}
</script>"""


def add_stand_in(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    context["metatags"] = context.get("metatags", "") + STAND_IN  # these precede every script


def drop_thebe(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    """Jupyter Book adds these scripts twice, which is an error, and the book does not use them."""
    context["script_files"][:] = [
        script
        for script in context["script_files"]
        if "thebe" not in f"{script.filename} {script.attributes}".lower()
    ]


def setup(app: Sphinx) -> None:
    app.connect("html-page-context", add_stand_in)
    app.connect("html-page-context", drop_thebe, priority=900)
