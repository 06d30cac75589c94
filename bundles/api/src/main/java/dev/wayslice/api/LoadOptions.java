package dev.wayslice.api;

import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * How to read a map file, where the loader should not judge for itself. Immutable. An option that the file's loader does
 * not understand is refused, never ignored.
 */
public final class LoadOptions {
    /** The cell size that asks the loader to find it from the grid lines or the block edges. */
    public static final int AUTO_CELL = 0;

    private static final LoadOptions NONE = new LoadOptions(new EnumMap<>(Key.class), List.of(), List.of());

    private final Map<Key, Integer> given;
    private final List<Double> wallValues;
    private final List<Point> ends;

    private LoadOptions(Map<Key, Integer> given, List<Double> wallValues, List<Point> ends) {
        this.given = given;
        this.wallValues = wallValues;
        this.ends = ends;
    }

    /** Returns the options that leave everything to the loader. */
    public static LoadOptions none() {
        return NONE;
    }

    private LoadOptions with(Key key, int value) {
        Map<Key, Integer> more = new EnumMap<>(Key.class);
        more.putAll(given);
        more.put(key, value);
        return new LoadOptions(more, wallValues, ends);
    }

    /** Reads a picture in square blocks of this many pixels, or {@link #AUTO_CELL}. */
    public LoadOptions withCell(int pixels) {
        if (pixels < 0) {
            throw new RefusedException("The cell size is " + pixels + "; give 1 or more pixels, or auto.");
        }
        return with(Key.CELL, pixels);
    }

    /** Reads the greys of a picture below this one, from 0 to 255, as dark. */
    public LoadOptions withThreshold(int grey) {
        if (grey < 0 || grey > 255) {
            throw new RefusedException("The threshold is " + grey + "; give a grey from 0 to 255.");
        }
        return with(Key.THRESHOLD, grey);
    }

    /** Says whether a picture's walls are its dark parts or its light ones. */
    public LoadOptions withDarkWalls(boolean dark) {
        return with(Key.WALLS, dark ? 1 : 0);
    }

    /** Lets routes leave a maze and go round it. */
    public LoadOptions withOutside() {
        return with(Key.OUTSIDE, 1);
    }

    /** Says which values are walls in a grid of numbers. */
    public LoadOptions withWallValues(Collection<Double> values) {
        if (values.isEmpty()) {
            throw new RefusedException("The list of wall values is empty; give at least one.");
        }
        return new LoadOptions(with(Key.WALL_VALUES, 1).given, List.copyOf(values), ends);
    }

    /** Says whether a robot map's unknown space is floor or wall. */
    public LoadOptions withUnknownFree(boolean free) {
        return with(Key.UNKNOWN, free ? 1 : 0);
    }

    /** Tells the loader where the route will start and end, as evidence of what is floor. Any loader may ignore it. */
    public LoadOptions withEnds(List<Point> ends) {
        return new LoadOptions(given, wallValues, List.copyOf(ends));
    }

    /** Returns the options that were set. */
    public Set<Key> given() {
        return Collections.unmodifiableSet(given.keySet());
    }

    /** Returns the side of a block in pixels, or {@link #AUTO_CELL}, if blocks were asked for. */
    public OptionalInt cell() {
        return number(Key.CELL);
    }

    /** Returns the grey below which a pixel is dark. */
    public OptionalInt threshold() {
        return number(Key.THRESHOLD);
    }

    /** Returns whether the walls are dark, if that was said. */
    public Optional<Boolean> darkWalls() {
        Integer dark = given.get(Key.WALLS);
        return dark == null ? Optional.empty() : Optional.of(dark == 1);
    }

    /** Returns whether routes may go round the outside of a maze. */
    public boolean isOutside() {
        return given.containsKey(Key.OUTSIDE);
    }

    /** Returns the values that are walls, if any were named. */
    public List<Double> wallValues() {
        return wallValues;
    }

    /** Returns whether unknown space is floor. By default it is wall. */
    public boolean isUnknownFree() {
        return given.getOrDefault(Key.UNKNOWN, 0) == 1;
    }

    /** Returns the ends that the route will have, in the map's cells, as far as they are known. */
    public List<Point> ends() {
        return ends;
    }

    private OptionalInt number(Key key) {
        Integer value = given.get(key);
        return value == null ? OptionalInt.empty() : OptionalInt.of(value);
    }

    /** An option that a loader may understand. Later releases may add more. */
    public enum Key {
        /** Set by {@link #withCell}. */
        CELL("--cell", Option.CELL),
        /** Set by {@link #withThreshold}. */
        THRESHOLD("--threshold", Option.THRESHOLD),
        /** Set by {@link #withDarkWalls}. */
        WALLS("--walls", Option.DARK_WALLS),
        /** Set by {@link #withOutside}. */
        OUTSIDE("--outside", Option.OUTSIDE),
        /** Set by {@link #withWallValues}. */
        WALL_VALUES("--wall", Option.WALL_VALUES),
        /** Set by {@link #withUnknownFree}. */
        UNKNOWN("--unknown", Option.UNKNOWN_FREE);

        private final String flag;
        private final Option option;

        Key(String flag, Option option) {
            this.flag = flag;
            this.option = option;
        }

        /** Returns the option, to name it in a message. */
        public Option option() {
            return option;
        }

        /** Returns the option as the commands spell it. */
        public String flag() {
            return flag;
        }
    }
}
