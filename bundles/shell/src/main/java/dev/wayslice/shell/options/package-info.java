/** A command's words: its syntax, and parsing them into operands and options. */
@NullMarked
package dev.wayslice.shell.options;

import org.jspecify.annotations.NullMarked;
