"""Twelves as its command runs it, but answering questions about the window on standard input.

A control's id is answered with its centre, "texts" with all that is written, "url" with the address
to join, and "frames" with when each frame since the last asking ended, its length, and how many
moves had then been made.
"""

import json
import sys
import threading
import time

from game.__main__ import main
from game.commands import play
from game.ui.platform.window import Window

frames = []
run_guarded, frame = play.run_guarded, Window.frame


def timed_frame(window):
    began = time.time()
    rest = frame(window)
    match = getattr(window.app.scene, "match", None)
    frames.append((time.time(), time.time() - began, len(match.round.steps) if match else None))
    return rest


def answer(app, question):
    if question == "texts":
        return [app.say(label.name) for label in app.canvas.labels]
    if question == "frames":
        return [frames.pop(0) for _ in range(len(frames))]
    if question == "url":
        return app.phones.url
    controls = sorted(app.controls.all, key=lambda each: each.id != question)
    return next((each.area.center for each in controls if each.id.startswith(question)), None)


def listen(app):
    for line in sys.stdin:
        print(json.dumps(answer(app, line.strip())), flush=True)
    app.quit()


def run_and_listen(window):
    threading.Thread(target=listen, args=[window.app], daemon=True).start()
    return run_guarded(window)


if __name__ == "__main__":
    play.run_guarded, Window.frame = run_and_listen, timed_frame
    sys.exit(main(sys.argv[1:]))
