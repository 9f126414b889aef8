"""What every request passes through. Plain ASGI: BaseHTTPMiddleware costs more than a route."""

MAX_BODY_BYTES = 128 * 1024  # Of an ordinary request, and of a message on a socket.
