package minesweeper.infrastructure

import okhttp3.Response

val Response.body get() = body()
val Response.code get() = code()
val Response.headers get() = headers()
val Response.message get() = message()
