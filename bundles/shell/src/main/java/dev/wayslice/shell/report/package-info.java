/** What a command prints and saves, and how it ends. */
@NullMarked
package dev.wayslice.shell.report;

import org.jspecify.annotations.NullMarked;
