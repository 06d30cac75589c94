/** Hub labels: the distances from each node to the highest nodes on its shortest routes. */
@NullMarked
package dev.wayslice.search.hierarchy.labels;

import org.jspecify.annotations.NullMarked;
