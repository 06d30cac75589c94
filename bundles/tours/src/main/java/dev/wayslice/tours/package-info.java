/** Routes that visit their stops in the best order. */
@NullMarked
package dev.wayslice.tours;

import org.jspecify.annotations.NullMarked;
