/** The service that callers use. */
@Export
@Version("1.1.0")
@NullMarked
package dev.wayslice.api.service;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
