package dev.wayslice.shell.gogo;

import dev.wayslice.api.Grid;
import org.apache.felix.service.command.Converter;
import org.jspecify.annotations.Nullable;
import org.osgi.service.component.annotations.Component;

/** Prints a map that a command returned in one line, where Gogo would list its every method. */
@Component(service = Converter.class)
public final class GridConverter implements Converter {
    @Override
    public @Nullable Object convert(Class<?> desiredType, Object in) {
        return null;
    }

    @Override
    public @Nullable CharSequence format(Object target, int level, Converter escape) {
        return target instanceof Grid ? target.toString() : null;
    }
}
