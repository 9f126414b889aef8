package okhttp3.HttpUrl.Companion

import okhttp3.HttpUrl

fun String.toHttpUrlOrNull(): HttpUrl? = HttpUrl.parse(this)
