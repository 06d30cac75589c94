/** Reads the maps of the MovingAI benchmarks. */
@NullMarked
package dev.wayslice.loader.text.movingai;

import org.jspecify.annotations.NullMarked;
