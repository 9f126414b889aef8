package okhttp3.RequestBody.Companion

import okhttp3.MediaType
import okhttp3.RequestBody

fun ByteArray.toRequestBody(type: MediaType? = null): RequestBody = RequestBody.create(type, this)

fun String.toRequestBody(type: MediaType?): RequestBody = RequestBody.create(type, this)

fun java.io.File.asRequestBody(type: MediaType?): RequestBody = RequestBody.create(type, this)
