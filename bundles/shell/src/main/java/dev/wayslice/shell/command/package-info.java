/** The Gogo commands. Each parses its words, calls a service and reports. */
@NullMarked
package dev.wayslice.shell.command;

import org.jspecify.annotations.NullMarked;
