package dev.wayslice.loader.raster;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the header of an npy file says of its array. The header is matched as text and never evaluated.
 *
 * @param start where the values begin in the file
 * @param kind numpy's letter for the type: b, i, u or f
 * @param size the bytes of one value
 * @param byColumns whether the array is in Fortran order
 */
record NpyHeader(long start, int width, int height, char kind, int size, ByteOrder order, boolean byColumns) {
    /** The prefix, and as long a header as version 1 can have. Only an array of records needs more. */
    private static final int MOST_BYTES = 12 + 0xffff;

    private static final Set<String> TYPES =
            Set.of("b1", "i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "f2", "f4", "f8");

    static NpyHeader read(Path file) throws IOException {
        byte[] head;
        try (InputStream in = Files.newInputStream(file)) {
            head = in.readNBytes(MOST_BYTES);
        }
        if (head.length < 12) {
            throw broken(file);
        }
        if (head[6] < 1 || head[6] > 3) {
            throw new BadFileException(file, "it is version " + head[6] + " of npy; save it as version 1, 2 or 3.");
        }
        ByteBuffer prefix = ByteBuffer.wrap(head).order(ByteOrder.LITTLE_ENDIAN);
        int from = head[6] == 1 ? 10 : 12;
        int length = head[6] == 1 ? prefix.getChar(8) : prefix.getInt(8);
        if (length < 0 || length > head.length - from) {
            throw broken(file);
        }
        String text = new String(head, from, length, StandardCharsets.ISO_8859_1).replace('"', '\'');
        String type = value(file, text, "descr", "\\[|'[^']*'").replace("'", "");
        checkType(file, type);
        List<Long> sides = sides(file, value(file, text, "shape", "\\([^)]*\\)"));
        long height = sides.get(0);
        long width = sides.get(1);
        Grid.checkSize(width, height);
        int size = type.charAt(2) - '0';
        long held = Files.size(file) - from - length;
        if (held < width * height * size) {
            throw new BadFileException(
                    file,
                    "it is cut off: an array of " + height + " x " + width + " needs " + width * height * size
                            + " bytes, and it holds " + held + "; save or copy it again.");
        }
        ByteOrder order = type.charAt(0) == '>' ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        boolean byColumns = value(file, text, "fortran_order", "True|False").equals("True");
        return new NpyHeader(from + length, (int) width, (int) height, type.charAt(1), size, order, byColumns);
    }

    private static String value(Path file, String header, String key, String pattern) throws BadFileException {
        Matcher matcher =
                Pattern.compile("'" + key + "'\\s*:\\s*(" + pattern + ")").matcher(header);
        if (!matcher.find()) {
            throw broken(file);
        }
        return matcher.group(1);
    }

    private static void checkType(Path file, String type) throws BadFileException {
        if (type.length() == 3 && "<>|=".indexOf(type.charAt(0)) >= 0 && TYPES.contains(type.substring(1))) {
            return;
        }
        String what =
                switch (type.length() < 2 ? '[' : type.charAt(1)) {
                    case '[' -> "records";
                    case 'O' -> "pickled Python objects, which are never read";
                    case 'c' -> "complex numbers";
                    case 'f' -> "long doubles, whose layout differs between machines";
                    default -> "values of the type " + TextLines.quote(type);
                };
        throw new BadFileException(file, "the array holds " + what + "; save plain numbers, as array.astype(float).");
    }

    /** Returns the rows and columns. Further axes of length 1, as of a single band, change no value's place. */
    private static List<Long> sides(Path file, String shape) throws BadFileException {
        List<Long> sides = new ArrayList<>();
        for (String side : shape.replaceAll("[()L\\s]", "").split(",", -1)) {
            if (side.matches("\\d{1,18}")) {
                sides.add(Long.parseLong(side));
            } else if (!side.isEmpty()) {
                throw broken(file);
            }
        }
        while (sides.size() > 2 && sides.contains(1L)) {
            sides.remove(sides.get(0) == 1 ? 0 : sides.lastIndexOf(1L));
        }
        if (sides.size() != 2) {
            throw new BadFileException(
                    file,
                    "the array has the shape " + TextLines.quote(shape) + ", and a map needs rows and columns; "
                            + (sides.size() > 2 ? "save one band, as array[0] or array[..., 0]." : "reshape it."));
        }
        return sides;
    }

    private static BadFileException broken(Path file) {
        return new BadFileException(file, "its npy header is cut off or corrupt; save it again with numpy.save.");
    }
}
