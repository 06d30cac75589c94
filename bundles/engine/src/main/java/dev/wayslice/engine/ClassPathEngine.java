package dev.wayslice.engine;

import dev.wayslice.api.plugin.Heuristic;
import dev.wayslice.api.plugin.MapLoader;
import dev.wayslice.api.plugin.Plugin;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.engine.plugins.Registry;
import java.util.Objects;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The engine on a plain class path, with the plug-ins that {@code META-INF/services} lists. */
public final class ClassPathEngine extends Engine {
    /** The system property that sets the size of the store. */
    static final String SIZE_PROPERTY = "dev.wayslice.engine.cacheMegabytes";

    public ClassPathEngine() {
        String megabytes = System.getProperty(SIZE_PROPERTY);
        String problem = megabytes == null ? null : setStoreSize(SIZE_PROPERTY, megabytes);
        if (problem != null) {
            warn(problem, null);
        }
        discover(SearchStrategy.class, plugins.strategies);
        discover(Heuristic.class, plugins.heuristics);
        discover(MapLoader.class, plugins.loaders);
        discover(Renderer.class, plugins.renderers);
    }

    private static <T extends Plugin> void discover(Class<T> type, Registry<T> registry) {
        for (T plugin : ServiceLoader.load(type, type.getClassLoader())) {
            Package home = plugin.getClass().getPackage();
            String version = Objects.requireNonNullElse(home.getImplementationVersion(), "0.0.0");
            registry.add(plugin, home.getName(), version, 0);
        }
    }

    @Override
    public void warn(String message, @Nullable Throwable cause) {
        System.getLogger(getClass().getPackageName()).log(System.Logger.Level.WARNING, message, cause);
    }
}
