package dev.wayslice.engine.plugins;

import dev.wayslice.api.PluginInfo;
import dev.wayslice.api.plugin.Plugin;
import dev.wayslice.grid.strategy.BuiltInStrategy;
import java.util.Locale;
import java.util.concurrent.CancellationException;

/** One registration of a plug-in, until it is removed. A bundle that is stopped and started again makes a new registration. */
public final class Registration<T extends Plugin> {
    private final T plugin;
    private final PluginInfo info;
    private final int ranking;
    private final boolean builtIn;
    private volatile int serviceRanking;
    private volatile boolean gone;

    Registration(T plugin, PluginInfo.Kind kind, String bundle, String version, int serviceRanking) {
        this.plugin = plugin;
        this.info = PluginInfo.of(kind, plugin.name().toLowerCase(Locale.ROOT), plugin.description(), bundle, version);
        this.ranking = plugin.ranking();
        this.builtIn = plugin instanceof BuiltInStrategy;
        this.serviceRanking = serviceRanking;
    }

    public T plugin() {
        return plugin;
    }

    public String name() {
        return info.name();
    }

    public PluginInfo info() {
        return info;
    }

    int ranking() {
        return ranking;
    }

    /** Returns its OSGi {@code service.ranking}, which decides only between plug-ins of one name and version. */
    int serviceRanking() {
        return serviceRanking;
    }

    void setServiceRanking(int serviceRanking) {
        this.serviceRanking = serviceRanking;
    }

    /** Returns whether it is one of the project's own strategies, whose routes are checked only on request. */
    public boolean isBuiltIn() {
        return builtIn;
    }

    public boolean isGone() {
        return gone;
    }

    void markGone() {
        gone = true;
    }

    /** Returns what to throw in place of something that came out of this plug-in's code. */
    public RuntimeException blame(Throwable thrown) {
        if (thrown instanceof OutOfMemoryError error) {
            // Any map can outgrow the heap, but an outside strategy may be wasteful where another is not.
            if (builtIn || info.kind() != PluginInfo.Kind.STRATEGY) {
                throw error;
            }
            return blame("ran out of memory (-Xmx raises the heap)");
        }
        if (thrown instanceof StopException || thrown instanceof PluginFault) {
            return (RuntimeException) thrown;
        }
        if (Thread.currentThread().isInterrupted()) {
            return new CancellationException("Cancelled.");
        }
        return new PluginFault(this, "threw " + thrown, thrown);
    }

    /** Returns the fault of having given a wrong answer, described as what the plug-in did. */
    public PluginFault blame(String deed) {
        return new PluginFault(this, deed, null);
    }

    @Override
    public String toString() {
        return info.kind().name().toLowerCase(Locale.ROOT) + " '" + name() + "' (" + info.bundle() + " "
                + info.version() + ")";
    }
}
