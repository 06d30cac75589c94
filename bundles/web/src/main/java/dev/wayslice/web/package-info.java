/** The live page and the HTTP API. It turns requests into calls of the services, and holds no map logic. */
@NullMarked
package dev.wayslice.web;

import org.jspecify.annotations.NullMarked;
