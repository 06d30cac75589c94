/** The store of everything that is prepared for a map and kept from one query to the next. */
@NullMarked
package dev.wayslice.engine.store;

import org.jspecify.annotations.NullMarked;
