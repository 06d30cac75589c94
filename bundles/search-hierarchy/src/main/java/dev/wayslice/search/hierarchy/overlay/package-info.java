/** Prepared terrain: a graph over the lines between tiles, searched by A* with landmarks. */
@NullMarked
package dev.wayslice.search.hierarchy.overlay;

import org.jspecify.annotations.NullMarked;
