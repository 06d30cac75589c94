/** Costs between many points. */
@Export
@Version("1.0.0")
@NullMarked
package dev.wayslice.api.matrix;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
