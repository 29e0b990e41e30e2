"""Moving figures on the site. The `explore` directive puts one on a Markdown page."""

from docutils import nodes
from docutils.parsers.rst import Directive
from sphinx.application import Sphinx

from pcalearn import explore


class Explore(Directive):
    required_arguments = 1

    def run(self) -> list[nodes.Node]:
        figure = getattr(explore, self.arguments[0])()
        return [nodes.raw("", figure._repr_html_(), format="html")]


def setup(app: Sphinx) -> None:
    app.add_directive("explore", Explore)
