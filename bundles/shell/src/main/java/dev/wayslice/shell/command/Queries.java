package dev.wayslice.shell.command;

import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.tour.TourPlanner;
import dev.wayslice.options.Flag;
import dev.wayslice.options.LoadedMap;
import dev.wayslice.options.QueryOptions;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.queries.PointFile;
import dev.wayslice.shell.report.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Makes a query from a command's options and from the files of stops and links that they name. */
final class Queries {
    private Queries() {}

    /** Returns the query with its ends and strategy. */
    static Query query(Arguments arguments, LoadedMap map, Terminal terminal) throws IOException {
        return withFiles(QueryOptions.query(arguments, map), arguments, map, terminal);
    }

    /** Returns the query without its ends and strategy. */
    static Query template(Arguments arguments, LoadedMap map, Terminal terminal) throws IOException {
        return withFiles(QueryOptions.template(arguments, map), arguments, map, terminal);
    }

    /** Reads a file of points. One in a wall is refused by its line, unless the query may snap it. */
    static List<Point> points(Path file, int most, Query query, LoadedMap map, Terminal terminal) throws IOException {
        PointFile.Items<Point> points = PointFile.points(file, map.units(), most);
        terminal.note(points.notes());
        return points.on(map.grid(), query.snap().isPresent());
    }

    private static Query withFiles(Query typed, Arguments arguments, LoadedMap map, Terminal terminal)
            throws IOException {
        Query query = typed;
        if (arguments.has(Flag.STOPS)) {
            int most = arguments.has(Flag.BEST_ORDER) ? TourPlanner.MAX_STOPS : PointFile.MOST;
            List<Point> stops = new ArrayList<>(query.stops());
            stops.addAll(points(arguments.file(arguments.one(Flag.STOPS).text()), most, query, map, terminal));
            query = query.via(stops);
        }
        if (arguments.has(Flag.LINKS)) {
            PointFile.Items<Link> read =
                    PointFile.links(arguments.file(arguments.one(Flag.LINKS).text()), map.units());
            terminal.note(read.notes());
            List<Link> links = new ArrayList<>(query.links());
            links.addAll(read.on(map.grid(), false));
            query = query.withLinks(links);
        }
        return query;
    }
}
