package dev.wayslice.loader.raster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AscLoaderTest {
    private static final double WALL = Double.POSITIVE_INFINITY;
    private static final String GRID = """
            ncols 3
            nrows 2
            xllcorner 100
            yllcorner 200
            cellsize 10
            NODATA_value 255
            2 255 3
            4 255 0.5
            """;

    private final AscLoader loader = new AscLoader();

    @TempDir
    Path folder;

    private Grid load(String text, LoadOptions options) throws IOException {
        Path file = Files.writeString(folder.resolve("map.asc"), text);
        assertThat(loader.recognises(file, Files.readAllBytes(file))).isTrue();
        return loader.load(file, options);
    }

    private Grid load(String text) throws IOException {
        return load(text, LoadOptions.none());
    }

    private static double[] costs(Grid grid) {
        double[] costs = new double[6];
        grid.copyCosts(0, costs, 0);
        grid.copyCosts(1, costs, 3);
        return costs;
    }

    @Test
    void noDataIsWallHoweverTheFileIsLaidOut() throws IOException {
        for (String text : List.of(
                GRID,
                "\ufeff" + GRID.toUpperCase(Locale.ROOT).replace("\n", " \r\n").replace("0.5", "0,5"),
                GRID.replace("\n", "\t"),
                GRID.replace("255", "nan"),
                GRID.replace("xllcorner 100", "xllcenter 105").replace("yllcorner 200", "yllcenter 205"))) {
            Grid grid = load(text);
            assertThat(costs(grid)).containsExactly(2, WALL, 3, 4, WALL, 0.5);
            assertThat(grid.frame().orElseThrow().cellAt(101, 219)).isEqualTo(new Point(0, 0));
            assertThat(grid.frame().orElseThrow().unit()).isEqualTo("units");
        }
    }

    @Test
    void zeroIsAmbiguousUntilAnOptionExplainsIt() throws IOException {
        String withZero = GRID.replace("0.5", "0");
        assertThatThrownBy(() -> load(withZero)).hasMessageContaining("ambiguous");
        LoadOptions none = LoadOptions.none();
        assertThat(costs(load(withZero, none.withWallValues(List.of(0.0))))).containsExactly(2, WALL, 3, 4, WALL, WALL);
        assertThat(costs(load(withZero, none.withWallValues(List.of(2.0))))).containsExactly(WALL, WALL, 3, 4, WALL, 1);
        Grid classes = load(withZero, none.withCostTable(Map.of("0", 7.0, "3", 1.5, "8", 2.0)));
        assertThat(costs(classes)).containsExactly(2, WALL, 1.5, 4, WALL, 7);
        assertThat(classes.reading().notes()).contains("no cell holds the value 8");
        assertThatThrownBy(() -> load(GRID, none.withCostTable(Map.of("~", 2.0))))
                .hasMessageContaining("holds numbers");
        assertThatThrownBy(() -> load(GRID, none.withWallValues(List.of(2.0)).withCostTable(Map.of("2.0", 3.0))))
                .hasMessageContaining("two meanings");
    }

    @ParameterizedTest
    @CsvSource({
        "0.5, '', it holds 5 of the 3 x 2",
        "0.5, 5 6, more than the 3 x 2",
        "0.5, x, 'line 8, column 7'",
        "nrows 2, nrows 500000000, over the limit",
        "nrows 2, nrows 5000000, cannot hold",
        "cellsize 10, dx 10 dy 20, gdalwarp -tr 10 10",
        "cellsize 10, '', cellsize is missing",
        "cellsize 10, cellsize 0, above 0",
    })
    void aBrokenGridIsRefused(String good, String bad, String words) {
        assertThatThrownBy(() -> load(GRID.replace(good, bad))).hasMessageContaining(words);
    }

    @Test
    void degreesAreRefusedIfThePrjFileSaysSoAndElseWarnedOf() throws IOException {
        String small = GRID.replace("cellsize 10", "cellsize 0.000833").replace("200", "45");
        assertThat(load(small).reading().warnings()).singleElement().asString().contains("degrees");
        Files.writeString(folder.resolve("map.prj"), "GEOGCS[\"GCS_WGS_1984\",UNIT[\"Degree\",0.01745]]");
        assertThatThrownBy(() -> load(small)).hasMessageContaining("gdalwarp -t_srs");
    }

    @Test
    void theGreatestFloatIsNoDataToWhateverDigitsTheHeaderGives() throws IOException {
        String text = GRID.replace("value 255", "value 3.40282e+38").replace("255", "3.4028234663852886e+38");
        assertThat(costs(load(text))).containsExactly(2, WALL, 3, 4, WALL, 0.5);
    }
}
