package dev.wayslice.engine.links;

import dev.wayslice.api.Link;
import dev.wayslice.api.Route;
import java.util.List;

/**
 * A route as its parts over the ground and the jumps between them.
 *
 * @param parts one more than there are jumps; a part may be a single cell
 * @param jumps the link that follows each part but the last
 */
public record LinkedRoute(List<Route> parts, List<Link> jumps) {}
