package dev.wayslice.api;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What a renderer is to write: a map alone, or with a result, with slices over it, or with a comparison of strategies.
 * A map alone is saved so that a loader reads back all that the format keeps. Immutable.
 */
public final class Drawing {
    private final Grid grid;
    private final @Nullable Result result;
    private final @Nullable Slices slices;
    private final List<Timing> timings;
    private final String title;
    private final int scale;
    private final boolean inMetres;
    private final double loadMillis;
    private final @Nullable Wording wording;

    private Drawing(Grid grid, @Nullable Result result, @Nullable Slices slices, List<Timing> timings) {
        this.grid = grid;
        this.result = result;
        this.slices = slices;
        this.timings = timings;
        this.title = "";
        this.scale = 0;
        this.inMetres = false;
        this.loadMillis = 0;
        this.wording = null;
    }

    private Drawing(
            Drawing subject, String title, int scale, boolean inMetres, double loadMillis, @Nullable Wording wording) {
        this.grid = subject.grid;
        this.result = subject.result;
        this.slices = subject.slices;
        this.timings = subject.timings;
        this.title = title;
        this.scale = scale;
        this.inMetres = inMetres;
        this.loadMillis = loadMillis;
        this.wording = wording;
    }

    /** Returns the map alone. */
    public static Drawing of(Grid grid) {
        return new Drawing(grid, null, null, List.of());
    }

    /** Returns a result on its map. */
    public static Drawing of(Grid grid, Result result) {
        return new Drawing(grid, result, null, List.of());
    }

    /** Returns the cuts and corners over their map. */
    public static Drawing of(Grid grid, Slices slices) {
        return new Drawing(grid, null, slices, List.of());
    }

    /** Returns strategies side by side on one map. */
    public static Drawing comparing(Grid grid, List<Timing> timings) {
        return new Drawing(grid, null, null, List.copyOf(timings));
    }

    /** Sets a title, such as the map's file name. Renderers write it as plain text. */
    public Drawing withTitle(String title) {
        return new Drawing(this, title, scale, inMetres, loadMillis, wording);
    }

    /** Sets the pixels per cell. Without it a result is enlarged to be readable and a map alone is not. */
    public Drawing withScale(int scale) {
        if (scale < 1) {
            throw new RefusedException("The scale is " + scale + "; give 1 or more pixels per cell.");
        }
        return new Drawing(this, title, scale, inMetres, loadMillis, wording);
    }

    /** Gives points and costs in metres, in the map's {@linkplain Grid#frame() frame}. */
    public Drawing withMetres(boolean inMetres) {
        if (inMetres && grid.frame().isEmpty()) {
            throw new RefusedException(Message.of(
                    "This map has no world frame; load a ROS map's YAML file, or drop ", Option.METRES, "."));
        }
        return new Drawing(this, title, scale, inMetres, loadMillis, wording);
    }

    /** Sets how long the map took to load, for renderers that report times. */
    public Drawing withLoadMillis(double loadMillis) {
        return new Drawing(this, title, scale, inMetres, loadMillis, wording);
    }

    /** Sets how notes and warnings spell options and cells. Without it they are worded for a Java caller. */
    public Drawing withWording(Wording wording) {
        return new Drawing(this, title, scale, inMetres, loadMillis, wording);
    }

    /** Returns a note or a warning in the words of whoever asked for the drawing. */
    public String word(Message message) {
        return wording == null ? message.toString() : message.in(wording);
    }

    /** Returns the map. */
    public Grid grid() {
        return grid;
    }

    /** Returns the result to write. */
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    /** Returns the cuts and corners to draw. */
    public Optional<Slices> slices() {
        return Optional.ofNullable(slices);
    }

    /** Returns the strategies to compare, if any. */
    public List<Timing> timings() {
        return timings;
    }

    /** Returns the title, which may be empty. */
    public String title() {
        return title;
    }

    /** Returns the pixels per cell, if they were set. */
    public OptionalInt scale() {
        return scale > 0 ? OptionalInt.of(scale) : OptionalInt.empty();
    }

    /** Returns the frame to give points and costs in, if metres were asked for. */
    public Optional<WorldFrame> metres() {
        return inMetres ? grid.frame() : Optional.empty();
    }

    /** Returns how long the map took to load. */
    public double loadMillis() {
        return loadMillis;
    }

    /** Returns which of the four kinds of drawing this is. */
    public Subject subject() {
        if (result != null) {
            return Subject.RESULT;
        }
        if (slices != null) {
            return Subject.SLICES;
        }
        return timings.isEmpty() ? Subject.MAP : Subject.COMPARISON;
    }

    /** What a drawing shows. Later releases may add more. */
    public enum Subject {
        /** A map alone. */
        MAP,
        /** A result on its map. */
        RESULT,
        /** Cuts and corners over their map. */
        SLICES,
        /** Strategies side by side. */
        COMPARISON
    }
}
