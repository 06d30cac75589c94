package dev.wayslice.engine;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Format;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.PluginInfo;
import dev.wayslice.api.Preparation;
import dev.wayslice.api.Query;
import dev.wayslice.api.Result;
import dev.wayslice.api.Slices;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.engine.cache.IndexCache;
import dev.wayslice.engine.files.MapFiles;
import dev.wayslice.engine.files.Rendering;
import dev.wayslice.engine.plugins.Plugins;
import dev.wayslice.engine.plugins.ProblemLog;
import dev.wayslice.engine.plugins.Registration;
import dev.wayslice.engine.query.Solver;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** The pathfinder, however its plug-ins arrive. It refers to no OSGi class. */
abstract class Engine implements Pathfinder, ProblemLog {
    final Plugins plugins = new Plugins();
    final IndexCache cache = new IndexCache();

    private final Solver solver = new Solver(plugins, cache, this);
    private final MapFiles mapFiles = new MapFiles(plugins.loaders, this);
    private final Rendering rendering = new Rendering(plugins.renderers, this);

    final void retire(SearchStrategy strategy) {
        Registration<SearchStrategy> gone = plugins.strategies.remove(strategy);
        if (gone != null) {
            cache.drop(gone);
        }
    }

    @Override
    public final Grid load(Path file, LoadOptions options) throws IOException {
        // An earlier map that was kept although it is over the limit now has to make room.
        cache.trimAround(null);
        return mapFiles.load(file, options);
    }

    @Override
    public final Result find(Query query) {
        try {
            return solver.find(query);
        } catch (OutOfMemoryError e) {
            cache.clear();
            throw e;
        }
    }

    @Override
    public final Preparation prepare(Query template, long queries) {
        return solver.prepare(template, queries);
    }

    @Override
    public final Slices slice(Query template) {
        return solver.slice(template);
    }

    @Override
    public final List<String> save(Drawing drawing, List<Path> files) throws IOException {
        return rendering.save(drawing, files);
    }

    @Override
    public final List<String> render(Drawing drawing, String format, OutputStream out) throws IOException {
        return rendering.render(drawing, format, out);
    }

    @Override
    public final boolean wantsTrace(Path file) {
        return rendering.wantsTrace(file);
    }

    @Override
    public final List<Format> formats() {
        return rendering.formats();
    }

    @Override
    public final List<PluginInfo> plugins() {
        return plugins.list();
    }
}
