package dev.wayslice.engine.plugins;

import dev.wayslice.api.PluginException;
import dev.wayslice.api.RefusedException;
import org.jspecify.annotations.Nullable;

/** A plug-in failed. If it has gone meanwhile, that is the likely cause, and the work is done again without it. */
public final class PluginFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Registration<?> culprit;

    PluginFault(Registration<?> culprit, String deed, @Nullable Throwable cause) {
        super(culprit + " " + deed, cause, false, false);
        this.culprit = culprit;
    }

    public Registration<?> culprit() {
        return culprit;
    }

    /** Returns whether the plug-in only declined, which is no failure. */
    public boolean isRefusal() {
        return getCause() instanceof RefusedException;
    }

    /** Logs the fault and returns it as callers see it. */
    public RuntimeException report(ProblemLog log) {
        if (getCause() instanceof RefusedException refusal) {
            return refusal;
        }
        String message = "The " + getMessage() + "; mend or remove the plug-in, or use another.";
        log.warn(message, getCause());
        return new PluginException(message, getCause());
    }
}
