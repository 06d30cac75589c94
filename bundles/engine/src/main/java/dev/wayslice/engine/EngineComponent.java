package dev.wayslice.engine;

import static org.osgi.service.component.annotations.ReferenceCardinality.MULTIPLE;
import static org.osgi.service.component.annotations.ReferenceCardinality.OPTIONAL;
import static org.osgi.service.component.annotations.ReferencePolicy.DYNAMIC;

import dev.wayslice.api.plugin.Heuristic;
import dev.wayslice.api.plugin.MapLoader;
import dev.wayslice.api.plugin.Plugin;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.api.plugin.SearchStrategy;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.engine.plugins.Registry;
import dev.wayslice.engine.store.PreparedStore;
import dev.wayslice.grid.prepared.StoreAccess;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Modified;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.log.LoggerFactory;
import org.osgi.service.metatype.annotations.Designate;

/**
 * The engine as an OSGi service. Every reference is dynamic, so it stays up while plug-ins come and go, and it is
 * immediate, so it keeps its indexes while no one holds the service, as between two commands.
 */
@Component(
        service = {Pathfinder.class, StoreAccess.class},
        configurationPid = EngineComponent.PID,
        immediate = true)
@Designate(ocd = EngineSettings.class)
public final class EngineComponent extends Engine {
    static final String PID = "dev.wayslice.engine";

    @Reference(cardinality = OPTIONAL, policy = DYNAMIC)
    volatile @Nullable LoggerFactory loggers;

    /** Reads a map, since taking {@link EngineSettings} would generate a proxy class at every start. */
    @Activate
    @Modified
    void configure(Map<String, Object> settings) {
        String megabytes = String.valueOf(settings.getOrDefault("cacheMegabytes", PreparedStore.DEFAULT_MEGABYTES));
        String problem = setStoreSize("cacheMegabytes", megabytes);
        if (problem != null) {
            error(problem);
        }
    }

    @Deactivate
    void deactivate() {
        store.clear();
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addStrategy(SearchStrategy strategy, ServiceReference<SearchStrategy> reference) {
        add(plugins.strategies, strategy, reference);
    }

    void updatedStrategy(SearchStrategy strategy, ServiceReference<SearchStrategy> reference) {
        plugins.strategies.setServiceRanking(strategy, serviceRanking(reference));
    }

    void removeStrategy(SearchStrategy strategy) {
        retire(strategy);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addHeuristic(Heuristic heuristic, ServiceReference<Heuristic> reference) {
        add(plugins.heuristics, heuristic, reference);
    }

    void updatedHeuristic(Heuristic heuristic, ServiceReference<Heuristic> reference) {
        plugins.heuristics.setServiceRanking(heuristic, serviceRanking(reference));
    }

    void removeHeuristic(Heuristic heuristic) {
        plugins.heuristics.remove(heuristic);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addLoader(MapLoader loader, ServiceReference<MapLoader> reference) {
        add(plugins.loaders, loader, reference);
    }

    void updatedLoader(MapLoader loader, ServiceReference<MapLoader> reference) {
        plugins.loaders.setServiceRanking(loader, serviceRanking(reference));
    }

    void removeLoader(MapLoader loader) {
        plugins.loaders.remove(loader);
    }

    @Reference(cardinality = MULTIPLE, policy = DYNAMIC)
    void addRenderer(Renderer renderer, ServiceReference<Renderer> reference) {
        add(plugins.renderers, renderer, reference);
    }

    void updatedRenderer(Renderer renderer, ServiceReference<Renderer> reference) {
        plugins.renderers.setServiceRanking(renderer, serviceRanking(reference));
    }

    void removeRenderer(Renderer renderer) {
        plugins.renderers.remove(renderer);
    }

    private <T extends Plugin> void add(Registry<T> registry, T plugin, ServiceReference<T> reference) {
        Bundle bundle = reference.getBundle();
        if (bundle == null) {
            return;
        }
        try {
            registry.add(
                    plugin,
                    String.valueOf(bundle.getSymbolicName()),
                    bundle.getVersion().toString(),
                    serviceRanking(reference));
        } catch (RuntimeException | LinkageError e) {
            error("A plug-in in " + bundle.getSymbolicName() + " is left out: asked to describe itself, it threw " + e
                    + ".");
        }
    }

    /** OSGi counts a ranking that is missing, or is no {@code Integer}, as 0. */
    private static int serviceRanking(ServiceReference<?> reference) {
        return reference.getProperty(Constants.SERVICE_RANKING) instanceof Integer ranking ? ranking : 0;
    }

    /** Logs a fault that a caller is told of too. */
    @Override
    public void warn(String message, @Nullable Throwable cause) {
        LoggerFactory factory = loggers;
        if (factory != null) {
            factory.getLogger(PID).warn("{}", cause == null ? new Object[] {message} : new Object[] {message, cause});
        }
    }

    /** Logs a fault that no caller is there to be told of. */
    private void error(String message) {
        LoggerFactory factory = loggers;
        if (factory != null) {
            factory.getLogger(PID).error("{}", message);
        }
    }
}
