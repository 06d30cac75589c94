/** The table of options that the front ends read. */
@NullMarked
package dev.wayslice.options;

import org.jspecify.annotations.NullMarked;
