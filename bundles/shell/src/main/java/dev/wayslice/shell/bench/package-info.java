/** Times strategies against each other. */
@NullMarked
package dev.wayslice.shell.bench;

import org.jspecify.annotations.NullMarked;
