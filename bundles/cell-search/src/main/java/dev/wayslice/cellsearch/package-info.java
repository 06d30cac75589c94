/** Best-first search from cell to cell, which A* and Dijkstra's algorithm share, and the parts that jump points reuse. */
@NullMarked
package dev.wayslice.cellsearch;

import org.jspecify.annotations.NullMarked;
