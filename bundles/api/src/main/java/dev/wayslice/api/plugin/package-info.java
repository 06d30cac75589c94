/** What a plug-in implements: a search strategy, a heuristic, a map loader or a renderer. */
@Export
@Version("1.1.0")
@NullMarked
package dev.wayslice.api.plugin;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
