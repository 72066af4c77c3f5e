"""A window in a process of its own, as JupyterLab and the projector each have.

Run as a script, this is that process. It has no event loop, so it hears of another window's
changes only when something is done in it.
"""

import json
import os
import subprocess
import sys


class Window:
    def __init__(self):
        self._process = subprocess.Popen(
            [sys.executable, __file__], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )

    def open(self, expression):
        """Like a reload. The expression gives what to show, such as `classroom.desk("class")`."""
        self._ask("open", expression, os.environ["CLASSROOM_HOME"])
        return self

    def __getattr__(self, name):
        """Each function of `driving`, on what the window shows."""
        return lambda *arguments: self._ask(name, *arguments)

    def close(self):
        self._process.communicate()

    def _ask(self, *request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        reply = json.loads(self._process.stdout.readline())
        assert "fault" not in reply, reply["fault"]
        return reply["value"]


def serve():
    import traceback

    import driving
    import ipywidgets

    import classroom
    from classroom.hosting import teacher

    ipywidgets.widgets.widget.get_ipython = driving.RaisingShell
    shown = None
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        try:
            if name == "open":
                os.environ["CLASSROOM_HOME"] = arguments[1]
                teacher._context_in.cache_clear()
                shown, value = eval(arguments[0], {"classroom": classroom}), None
            else:
                value = getattr(driving, name)(shown, *arguments)
            print(json.dumps({"value": value}), flush=True)
        except Exception:
            print(json.dumps({"fault": traceback.format_exc()}), flush=True)


if __name__ == "__main__":
    serve()
