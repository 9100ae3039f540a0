"""Twelves as its command runs it, but answering questions about the window on standard input.

A control's id is answered with its centre, "texts" with all that is written, "url" with the address
to join, "clicks" with how many it has dealt with and shown, and "frames" with when each frame since
the last asking ended, its length, and how many moves had then been made.
"""

import json
import sys
import threading
import time

import pygame

from game.__main__ import main
from game.commands import play
from game.ui.platform.window import Window
from game.ui.shell.app import App

frames, clicks = [], {"handled": 0, "shown": 0}
run_guarded, frame, handle = play.run_guarded, Window.frame, App.handle


def counted(app, event):
    handle(app, event)
    clicks["handled"] += event.type == pygame.MOUSEBUTTONUP


def timed_frame(window):
    began = time.time()
    rest = frame(window)
    match = getattr(window.app.scene, "match", None)
    frames.append((time.time(), time.time() - began, len(match.round.steps) if match else None))
    if not window.app.stale:
        clicks["shown"] = clicks["handled"]
    return rest


def answer(app, question):
    if question == "texts":
        return [app.say(label.name) for label in app.canvas.labels]
    if question == "frames":
        return [frames.pop(0) for _ in range(len(frames))]
    if question == "clicks":
        return clicks["shown"]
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
    play.run_guarded, Window.frame, App.handle = run_and_listen, timed_frame, counted
    sys.exit(main(sys.argv[1:]))
