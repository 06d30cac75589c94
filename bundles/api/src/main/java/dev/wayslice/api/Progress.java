package dev.wayslice.api;

import org.osgi.annotation.versioning.ConsumerType;

/** Hears how far long work has come. It may be called from any thread, and must be quick. */
@ConsumerType
@FunctionalInterface
public interface Progress {
    /** Hears nothing. */
    Progress NONE = done -> {};

    /** Takes about the share of the work that is done, from 0 to 1. */
    void report(double done);
}
