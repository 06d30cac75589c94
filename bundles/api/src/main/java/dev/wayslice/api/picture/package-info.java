/** Picture decoding, for loaders and renderers that have no codecs of their own. */
@Export
@Version("1.1.0")
@NullMarked
package dev.wayslice.api.picture;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
