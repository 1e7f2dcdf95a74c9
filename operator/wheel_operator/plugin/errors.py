"""What the user is told instead of a traceback."""


class Problem(Exception):
    """One line that says what is wrong and, where there is one, what to do."""


NOT_INSTALLED = "This cluster lacks wheel-operator's CRDs. Install the chart, or choose another cluster with --context."
