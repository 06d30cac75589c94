/** Maps, queries and results: the values that callers and plug-ins share. */
@Export
@Version("1.1.0")
@NullMarked
package dev.wayslice.api;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
