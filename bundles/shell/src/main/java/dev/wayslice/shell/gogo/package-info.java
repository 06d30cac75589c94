/** What depends on Gogo's sessions: streams, variables, completion and printing a map. */
@NullMarked
package dev.wayslice.shell.gogo;

import org.jspecify.annotations.NullMarked;
