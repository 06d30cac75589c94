/** Searches a hierarchy: upward from both ends, and then across its core. */
@NullMarked
package dev.wayslice.search.hierarchy.query;

import org.jspecify.annotations.NullMarked;
