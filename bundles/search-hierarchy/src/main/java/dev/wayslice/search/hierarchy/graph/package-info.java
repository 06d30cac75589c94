/** The graph that is contracted, and how the ends of a query are linked to it. */
@NullMarked
package dev.wayslice.search.hierarchy.graph;

import org.jspecify.annotations.NullMarked;
