/** Lines, separators and numbers as people save them. A bundle that uses this package depends on Commons IO. */
@NullMarked
package dev.wayslice.text;

import org.jspecify.annotations.NullMarked;
