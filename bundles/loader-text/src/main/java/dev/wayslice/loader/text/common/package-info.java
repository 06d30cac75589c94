/** What the text loaders share: recognising a file, gathering walls, and finding openings. */
@NullMarked
package dev.wayslice.loader.text.common;

import org.jspecify.annotations.NullMarked;
