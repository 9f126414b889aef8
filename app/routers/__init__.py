"""HTTP only: parse a request, call one service function, return a typed model."""
