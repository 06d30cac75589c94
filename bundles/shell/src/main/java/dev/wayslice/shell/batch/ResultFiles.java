package dev.wayslice.shell.batch;

import dev.wayslice.api.RefusedException;
import dev.wayslice.shell.options.Arguments;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.apache.commons.csv.CSVFormat;

/** The files that a batch's results stream into. Each is written beside its place, and all move there at the end. */
public final class ResultFiles implements Closeable {
    private static final String HEADER = "line,x1,y1,x2,y2,status,cost,steps,turns,notes\n";
    private static final int MOST_LINKS = 40;

    private final List<Draft> drafts = new ArrayList<>();
    private boolean csv;
    private boolean json;

    /** Checks the files' names, and writes nothing yet. */
    public ResultFiles(List<String> names, Arguments arguments) throws IOException {
        for (String name : names) {
            String format = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
            if (!format.equals("csv") && !format.equals("json")) {
                throw new RefusedException("A batch cannot be saved as " + format + "; use csv or json.");
            }
            Path file = arguments.file(name);
            for (int i = 0; i < MOST_LINKS && Files.isSymbolicLink(file); i++) {
                file = file.resolveSibling(Files.readSymbolicLink(file));
            }
            if (Files.isSymbolicLink(file)
                    || (Files.exists(file) && !(Files.isRegularFile(file) && Files.isWritable(file)))) {
                throw new RefusedException(name + " is no file that can be replaced; give another name.");
            }
            drafts.add(new Draft(file, format.equals("json")));
            json |= format.equals("json");
            csv |= format.equals("csv");
        }
    }

    boolean wantsCsv() {
        return csv;
    }

    boolean wantsJson() {
        return json;
    }

    /** Adds a line of CSV for the cells of a printed row, in which a point is X,Y and a missing figure a dash. */
    static void appendRow(StringBuilder rows, String[] cells, String notes) throws IOException {
        List<String> fields = new ArrayList<>();
        for (String cell : cells) {
            fields.addAll(List.of((cell.equals("-") ? "" : cell).split(",", -1)));
        }
        fields.add(notes);
        for (int i = 0; i < fields.size(); i++) {
            CSVFormat.RFC4180.print(fields.get(i), rows, i == 0);
        }
        rows.append('\n');
    }

    /** Starts the files. */
    public void open() throws IOException {
        for (Draft draft : drafts) {
            if (Files.exists(draft.file)) {
                // For its owner and permissions.
                Files.copy(draft.file, draft.fresh, StandardCopyOption.COPY_ATTRIBUTES);
            }
            draft.writer = Files.newBufferedWriter(draft.fresh);
            draft.writer.write(draft.json ? "[" : HEADER);
        }
    }

    void add(CharSequence rows, List<String> objects) throws IOException {
        for (Draft draft : drafts) {
            if (!draft.json) {
                draft.writer.append(rows);
                continue;
            }
            for (String object : objects) {
                draft.writer.append(draft.begun ? ",\n" : "\n").append(object);
                draft.begun = true;
            }
        }
    }

    /** Puts all the files in place, or none. */
    public void commit() throws IOException {
        for (Draft draft : drafts) {
            draft.writer.write(draft.json ? "\n]\n" : "");
            draft.writer.close();
        }
        int moved = 0;
        try {
            for (Draft draft : drafts) {
                if (moved < drafts.size() - 1 && Files.exists(draft.file)) {
                    Files.copy(draft.file, draft.earlier, StandardCopyOption.COPY_ATTRIBUTES);
                }
                Files.move(draft.fresh, draft.file, StandardCopyOption.ATOMIC_MOVE);
                moved++;
            }
        } catch (IOException failed) {
            for (Draft draft : drafts.subList(0, moved)) {
                if (Files.exists(draft.earlier)) {
                    Files.move(draft.earlier, draft.file, StandardCopyOption.ATOMIC_MOVE);
                } else {
                    Files.delete(draft.file);
                }
            }
            throw failed;
        }
    }

    @Override
    public void close() throws IOException {
        for (Draft draft : drafts) {
            try {
                draft.writer.close();
            } finally {
                Files.deleteIfExists(draft.fresh);
                Files.deleteIfExists(draft.earlier);
            }
        }
    }

    private static final class Draft {
        final Path file;
        final Path fresh;
        final Path earlier;
        final boolean json;
        Writer writer = Writer.nullWriter();
        boolean begun;

        Draft(Path file, boolean json) {
            String name = ".wayslice-" + UUID.randomUUID();
            this.file = file;
            this.fresh = file.resolveSibling(name + ".new");
            this.earlier = file.resolveSibling(name + ".old");
            this.json = json;
        }
    }
}
