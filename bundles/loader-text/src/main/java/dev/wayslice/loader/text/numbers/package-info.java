/** Reads grids of numbers: separated values, digits, and rows in brackets. */
@NullMarked
package dev.wayslice.loader.text.numbers;

import org.jspecify.annotations.NullMarked;
