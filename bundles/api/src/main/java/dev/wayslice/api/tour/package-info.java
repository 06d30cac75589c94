/** The best order of stops. */
@Export
@Version("1.0.0")
@NullMarked
package dev.wayslice.api.tour;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
