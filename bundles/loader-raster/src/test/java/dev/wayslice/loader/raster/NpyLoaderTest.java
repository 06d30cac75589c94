package dev.wayslice.loader.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.BadFileException;
import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NpyLoaderTest {
    private static final double WALL = Double.POSITIVE_INFINITY;

    @TempDir
    Path folder;

    private Grid load(String type, String order, String shape, byte[] values) throws IOException {
        String header = "{'descr': " + type + ", 'fortran_order': " + order + ", 'shape': " + shape + ", }\n";
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(("\u0093NUMPY\1\0" + (char) header.length() + "\0" + header).getBytes(StandardCharsets.ISO_8859_1));
        bytes.write(values);
        return new NpyLoader().load(Files.write(folder.resolve("map.npy"), bytes.toByteArray()), LoadOptions.none());
    }

    @ParameterizedTest
    @CsvSource({
        "|b1, 0001, 1, Infinity",
        "|u1, ff02, 255, 2",
        "|i1, ff02, Infinity, 2",
        "<u2, ffff0200, 65535, 2",
        ">i2, 0100ffff, 256, Infinity",
        "<u4, 0000008003000000, 2147483648, 3",
        ">i8, 0000000000000005ffffffffffffffff, 5, Infinity",
        "<u8, 00000000000000800200000000000000, 9.223372036854775808e18, 2",
        "<f2, 003e007e, 1.5, Infinity",
        ">f4, 402000007f800000, 2.5, Infinity",
        "<f8, 000000000000f83f000000000000f87f, 1.5, Infinity",
    })
    void everyNumericTypeIsRead(String type, String hex, double first, double second) throws IOException {
        Grid grid = load("'" + type + "'", "False", "(1, 2)", HexFormat.of().parseHex(hex));
        assertThat(List.of(grid.cost(0, 0), grid.cost(1, 0))).containsExactly(first, second);
    }

    @ParameterizedTest
    @CsvSource({"False, 1100, 1000", "True, 70, 9", "True, 2100, 2050"})
    void bothOrdersAreReadAcrossBandsOfRows(String fortran, int width, int height) throws IOException {
        ByteBuffer values = ByteBuffer.allocate(8 * width * height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                values.putDouble(8 * (fortran.equals("True") ? x * height + y : y * width + x), (x + 3 * y) % 200 + 1);
            }
        }
        Grid grid = load("'>f8'", fortran, "(1, " + height + ", " + width + ")", values.array());
        for (int y = 0; y < height; y++) {
            assertThat(grid.cost(7 * y % width, y)).isEqualTo((7 * y % width + 3 * y) % 200 + 1);
        }
    }

    @Test
    void inAnArrayOfZerosAndOnesTheOnesAreWalls() throws IOException {
        byte[] values = new byte[2 * 70];
        Arrays.fill(values, 65, 73, (byte) 1);
        Grid grid = load("'|u1'", "False", "(2, 70)", values);
        for (int cell = 0; cell < values.length; cell++) {
            assertThat(grid.cost(cell % 70, cell / 70)).isEqualTo(values[cell] == 1 ? WALL : 1);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "'|O'; (2, 2); pickled",
                "'<c8'; (2, 2); complex",
                "[('a', '<f4')]; (2, 2); records",
                "'|u1'; (4,); rows and columns",
                "'|u1'; (2, 2, 3); one band",
                "'<f8'; (40000, 40000); cut off",
                "'|u1'; (2, x); corrupt",
            })
    void whatIsNoGridOfNumbersIsRefusedUnread(String type, String shape, String words) {
        assertThatThrownBy(() -> load(type, "False", shape, new byte[64]))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(words);
    }
}
