/** Reads mazes drawn in characters. */
@NullMarked
package dev.wayslice.loader.text.characters;

import org.jspecify.annotations.NullMarked;
