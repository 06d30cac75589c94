package dev.wayslice.shell;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.service.Pathfinder;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The files of {@code --out}, checked before any long work is done for them. */
final class Outputs {
    private static final List<String> WITHOUT_PIXELS = List.of("txt", "csv", "json", "map");

    private final Pathfinder pathfinder;
    private final List<Path> files = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final int scale;
    private boolean wantsTrace;

    /** Takes the files of a command that may save over the map that it read. */
    Outputs(Arguments arguments, Pathfinder pathfinder) {
        this.pathfinder = pathfinder;
        boolean hasPixels = false;
        for (Value out : arguments.all(Flag.OUT)) {
            String name = out.text();
            Path file = arguments.file(name);
            wantsTrace |= pathfinder.wantsTrace(file);
            hasPixels |= !WITHOUT_PIXELS.contains(format(name));
            Path folder = file.getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                throw new RefusedException(name + " cannot be written, as " + folder + " is no folder; make it first.");
            }
            if (!files.contains(file)) {
                files.add(file);
                names.add(name);
            }
        }
        if (!hasPixels) {
            arguments.refuse(Flag.SCALE, "sets the size of a saved picture; add --out FILE.png, or drop it");
        }
        scale = arguments.has(Flag.SCALE) ? arguments.one(Flag.SCALE).atLeast(1) : 0;
    }

    /** Takes the files of a command whose output is no substitute for its input, which it therefore must not replace. */
    static Outputs apartFromInputs(Arguments arguments, Pathfinder pathfinder) throws IOException {
        Outputs outputs = new Outputs(arguments, pathfinder);
        for (String operand : arguments.operands()) {
            outputs.spare(arguments.file(operand));
        }
        return outputs;
    }

    /** Refuses to replace any file that a map was read from. */
    void spareSources(Grid map) throws IOException {
        for (Path source : map.reading().sources()) {
            spare(source);
        }
    }

    private void spare(Path input) throws IOException {
        for (Path file : files) {
            if (Files.exists(file) && Files.exists(input) && Files.isSameFile(file, input)) {
                throw new RefusedException(
                        "--out would overwrite the input " + input.getFileName() + "; give another name.");
            }
        }
    }

    private static String format(String name) {
        return name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    }

    /** Refuses a format that cannot show a kind of drawing, by trying it on a small one and keeping nothing. */
    void rehearse(Drawing standIn) throws IOException {
        for (String name : names) {
            pathfinder.render(standIn, format(name), OutputStream.nullOutputStream());
        }
    }

    boolean isEmpty() {
        return files.isEmpty();
    }

    /** Returns whether any of the formats shows the search. */
    boolean wantsTrace() {
        return wantsTrace;
    }

    /** Returns the files as they were typed. */
    List<String> names() {
        return names;
    }

    /** Drops the files that are already there, so that a run without a route destroys no earlier result. */
    void spareExisting(Terminal terminal) {
        for (int i = files.size() - 1; i >= 0; i--) {
            if (Files.isRegularFile(files.get(i))) {
                files.remove(i);
                terminal.warn(List.of(names.remove(i)
                        + " was left as it was, since there is no route; give a new name to save this result"));
            }
        }
    }

    /** Writes all the files or none, warns of whatever their formats lose, and returns those warnings. */
    List<String> save(Drawing drawing, Terminal terminal) throws IOException {
        if (files.isEmpty()) {
            return List.of();
        }
        terminal.busy("saving");
        List<String> losses = pathfinder.save(scale > 0 ? drawing.withScale(scale) : drawing, files);
        terminal.warn(losses);
        return losses;
    }

    /** Adds the files to a summary of two columns. */
    void listIn(Table summary) {
        for (String name : names) {
            summary.add("saved", name);
        }
    }
}
