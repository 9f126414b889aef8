package minesweeper.apis

val okhttp3.HttpUrl.encodedPathSegments get() = encodedPathSegments()
