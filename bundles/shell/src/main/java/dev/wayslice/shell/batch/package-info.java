/** Answers a file of queries in order, on one thread or several. */
@NullMarked
package dev.wayslice.shell.batch;

import org.jspecify.annotations.NullMarked;
