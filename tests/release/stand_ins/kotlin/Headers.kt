package okhttp3.Headers.Companion

import okhttp3.Headers

fun Map<String, String>.toHeaders(): Headers = Headers.of(this)
