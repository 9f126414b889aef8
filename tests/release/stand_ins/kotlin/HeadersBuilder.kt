package okhttp3.Headers

import okhttp3.Headers

// Headers.kt makes a package of this name, which hides the class from an import of its Builder.
typealias Builder = Headers.Builder
