package dev.wayslice.api;

import org.osgi.annotation.versioning.ConsumerType;

/** How a front end spells the options and cells in a {@link Message}. */
@ConsumerType
@FunctionalInterface
public interface Wording {
    /** Returns an option as its users give it, with a value or a placeholder such as {@code R} unless that is empty. */
    String option(Option option, String value);

    /** Returns a cell as its users give it. */
    default String cell(Point cell) {
        return cell.toString();
    }
}
