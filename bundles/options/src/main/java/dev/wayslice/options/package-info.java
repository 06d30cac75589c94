/** What the front ends share: the table of options, their conversion to loads, queries and edits, and JSON reports. */
@NullMarked
package dev.wayslice.options;

import org.jspecify.annotations.NullMarked;
