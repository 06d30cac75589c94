package dev.wayslice.engine;

import dev.wayslice.api.plugin.Heuristic;
import dev.wayslice.api.plugin.MapLoader;
import dev.wayslice.api.plugin.Plugin;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.engine.plugins.Registry;
import java.lang.module.ModuleDescriptor;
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
            registry.add(plugin, plugin.getClass().getPackageName(), versionOf(plugin.getClass()));
        }
    }

    /** On a module path a package has no version, but its module may. */
    private static String versionOf(Class<?> type) {
        String version = type.getPackage().getImplementationVersion();
        if (version != null) {
            return version;
        }
        ModuleDescriptor module = type.getModule().getDescriptor();
        return module == null ? "0.0.0" : module.rawVersion().orElse("0.0.0");
    }

    @Override
    public void warn(String message, @Nullable Throwable cause) {
        System.getLogger(getClass().getPackageName()).log(System.Logger.Level.WARNING, message, cause);
    }
}
