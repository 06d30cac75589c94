/** Contracts a graph into a hierarchy of nodes and shortcuts. */
@NullMarked
package dev.wayslice.search.hierarchy.contraction;

import org.jspecify.annotations.NullMarked;
