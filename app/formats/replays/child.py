"""The child process that parses a replay: its bytes on standard input, JSON on standard output.

It is run as a script and imports nothing of the project, so that it starts quickly.
"""

import json
import sys

import ms_toollib

_CPU_SECONDS = 3
_MEMORY_BYTES = 512 * 1024 * 1024


def main() -> None:
    _limit_resources()
    video = getattr(ms_toollib, f"{sys.argv[1].title()}Video")(raw_data=sys.stdin.buffer.read())
    video.parse()
    events = []
    for record in video.events:
        if record.event.is_mouse() and (mouse := record.event.unwrap_mouse()).mouse != "mv":
            x, y = mouse.x // video.pix_size, mouse.y // video.pix_size
            events.append((mouse.mouse, x, y, round(1000 * record.time)))
    layout = ["".join("*" if cell < 0 else "." for cell in row) for row in video.board]
    print(json.dumps({"layout": layout, "mode": video.mode, "events": events}))


def _limit_resources() -> None:
    if sys.platform == "win32":
        return
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS, _CPU_SECONDS))
    if sys.platform == "linux":
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY_BYTES, _MEMORY_BYTES))


if __name__ == "__main__":
    main()
