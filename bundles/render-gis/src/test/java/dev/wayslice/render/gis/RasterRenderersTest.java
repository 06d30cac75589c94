package dev.wayslice.render.gis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.wayslice.api.CoordinateSystem;
import dev.wayslice.api.Drawing;
import dev.wayslice.api.Field;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.Leg;
import dev.wayslice.api.Link;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Matrix;
import dev.wayslice.api.Message;
import dev.wayslice.api.Point;
import dev.wayslice.api.Result;
import dev.wayslice.api.Route;
import dev.wayslice.api.Rules;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.loader.raster.AscLoader;
import dev.wayslice.loader.raster.GeoTiffLoader;
import dev.wayslice.loader.raster.NpyLoader;
import dev.wayslice.testkit.Oracle;
import dev.wayslice.testkit.Results;
import dev.wayslice.testkit.TextMaps;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RasterRenderersTest extends RendererCase {
    private static final LoadOptions NONE = LoadOptions.none();
    private static final Grid TERRAIN = TextMaps.grid("""
            2#34
            5678
            9.#2
            """);

    private static Grid placed(double yaw, CoordinateSystem system) {
        return TERRAIN.toBuilder()
                .frame(WorldFrame.of(30, 500_000, 4_000_000, yaw, 3).withCoordinateSystem(system))
                .build();
    }

    @Test
    void aMapReadsBackTheSameFromEveryFormat() throws IOException {
        Random random = new Random(1);
        GridBuilder builder = Grid.builder(130, 150);
        for (int cell = 0; cell < 130 * 150; cell++) {
            builder.cost(cell % 130, cell / 130, Math.exp(10 * random.nextGaussian()));
        }
        Grid rough = builder.block(new Point(3, 5), new Point(70, 9)).build();
        for (Grid grid : List.of(TERRAIN, rough, TextMaps.grid(".#/.."))) {
            assertSameCells(new GeoTiffLoader().load(save(new TifRenderer(), Drawing.of(grid)), NONE), grid);
            assertSameCells(new AscLoader().load(save(new AscRenderer(), Drawing.of(grid)), NONE), grid);
            assertSameCells(new NpyLoader().load(save(new NpyRenderer(), Drawing.of(grid)), NONE), grid);
        }
    }

    @ParameterizedTest
    @CsvSource({"tif, 0", "tif, 0.5", "asc, 0"})
    void theRouteLiesOnItsRaster(String format, double yaw) throws Exception {
        Grid grid = placed(yaw, CoordinateSystem.inUnitsOf(1).withEpsg(32716));
        String raster = save(format.equals("tif") ? new TifRenderer() : new AscRenderer(), Drawing.of(grid))
                .toString();
        save(
                new GeoJsonRenderer(),
                Drawing.of(grid, Results.found("0,0 0,1 3,1").build()));
        assertThat(gdal("gdalinfo", raster)).contains("Size is 4, 3", "UTM zone 16S", "NoData Value=-9999");
        String layer = gdal("ogrinfo", "-al", "out.geojson");
        assertThat(layer).contains("UTM zone 16S", "Feature Count: 1");
        List<String> under = new ArrayList<>();
        for (String point :
                layer.replaceAll("(?s).*LINESTRING \\((.*)\\)", "$1").split(",", -1)) {
            String[] xy = point.split(" ", -1);
            under.add(gdal("gdallocationinfo", "-valonly", "-geoloc", raster, xy[0], xy[1]));
        }
        assertThat(under).containsExactly("2", "5", "8");
    }

    @Test
    void aTurnedMapKeepsItsPlaceInTifAndIsRefusedInAsc() throws IOException {
        Grid grid = placed(0.5, CoordinateSystem.inUnitsOf(0.3048));
        WorldFrame back = new GeoTiffLoader()
                .load(save(new TiffRenderer(), Drawing.of(grid)), NONE)
                .frame()
                .orElseThrow();
        assertThat(new double[] {back.originX(), back.originY(), back.yaw(), back.resolution()})
                .containsExactly(new double[] {500_000, 4_000_000, 0.5, 30}, within(1e-8));
        assertThat(back.unit()).isEqualTo("ft");
        assertThatThrownBy(() -> save(new AscRenderer(), Drawing.of(grid))).hasMessageContaining("save it as tif");
    }

    @Test
    void aSystemWithNoCodeSurvivesFromTifAndFromPrj() throws Exception {
        String system = "+proj=laea +lat_0=12 +lon_0=34 +x_0=0 +y_0=0 +datum=WGS84 +units=us-ft +no_defs";
        save(new TiffRenderer(), Drawing.of(placed(0, CoordinateSystem.inUnitsOf(0))));
        gdal("gdal_translate", "-a_srs", system, "out.tiff", "in.tif");
        gdal("gdal_translate", "in.tif", "in.asc");
        Grid fromTif = new GeoTiffLoader().load(folder.resolve("in.tif"), NONE);
        Grid fromAsc = new AscLoader().load(folder.resolve("in.asc"), NONE);
        for (Grid grid : List.of(fromTif, fromAsc)) {
            assertThat(grid.frame().orElseThrow().unit()).isEqualTo("ft");
            save(new TifRenderer(), Drawing.of(grid));
            assertThat(gdal("gdalsrsinfo", "-o", "proj4", "out.tif")).isEqualTo(system);
        }
        save(new GeoJsonRenderer(), Drawing.of(fromAsc, Results.found("0,0 0,1").build()));
        assertThat(gdal("gdalsrsinfo", "-o", "proj4", "out.geojson")).isEqualTo(system);
        save(new AscRenderer(), Drawing.of(fromTif));
        assertThat(warnings).singleElement().asString().contains("not their system");
    }

    @Test
    void aFieldIsScaledToTheWorldAndAMapIsNot() throws Exception {
        Grid grid = placed(0, CoordinateSystem.inUnitsOf(1));
        Field field = fromTheCorner(grid);
        save(new TifRenderer(), Drawing.of(field).withMetres(true));
        assertThat(gdal("gdallocationinfo", "-valonly", "out.tif", "0", "1")).isEqualTo("150");
        assertThat(gdal("gdallocationinfo", "-valonly", "out.tif", "1", "0")).isEqualTo("-9999");
        assertThat(Files.readString(save(new AscRenderer(), Drawing.of(field)))).contains("\n0 -9999 ", "\n5 11 ");
        assertSameCells(
                new NpyLoader().load(save(new NpyRenderer(), Drawing.of(grid).withMetres(true)), NONE), grid);
    }

    @Test
    void aMatrixHasARowForEachPoint() throws IOException {
        Matrix matrix = new TwoByThree();
        Drawing drawing =
                Drawing.of(placed(0, CoordinateSystem.inUnitsOf(1)), matrix).withMetres(true);
        byte[] bytes = Files.readAllBytes(save(new NpyRenderer(), drawing));
        assertThat(new String(bytes, 10, 118, StandardCharsets.US_ASCII))
                .contains("'shape': (2, 3)")
                .endsWith(" \n");
        double[] costs = new double[6];
        ByteBuffer.wrap(bytes, 128, 48)
                .order(ByteOrder.LITTLE_ENDIAN)
                .asDoubleBuffer()
                .get(costs);
        assertThat(costs).containsExactly(0, 30, Double.POSITIVE_INFINITY, 300, 330, Double.POSITIVE_INFINITY);
    }

    @Test
    void jumpsBreakTheLineAndAnyAngleRoutesKeepTheirWaypoints() throws Exception {
        Link link = new Link(new Point(0, 1), new Point(3, 0), 2);
        Route route = Route.builder().add(0, 0).add(0, 1).add(link).add(3, 2).build();
        Result result = Results.found(route)
                .legs(List.of(Leg.of(link)))
                .stops(List.of(new Point(3, 1)))
                .build();
        save(new GeoJsonRenderer(), Drawing.of(TERRAIN, result));
        assertThat(gdal("ogrinfo", "-al", "out.geojson"))
                .contains("MULTILINESTRING ((0.5 -0.5,0.5 -1.5),(3.5 -0.5,3.5 -2.5))")
                .contains("  LINESTRING (0.5 -1.5,3.5 -0.5)", "POINT (3.5 -1.5)");

        Result straight =
                Results.found(Results.route(Route.anyAngleBuilder(), "0,2 3,1")).build();
        Drawing drawing =
                Drawing.of(placed(0, CoordinateSystem.inUnitsOf(1)), straight).withMetres(true);
        assertThat(Files.readString(save(new GeoJsonRenderer(), drawing)))
                .contains("[[500015,4000015],[500105,4000045]]", "\"length\":94.868", "\"unit\":\"m\"");
    }

    /** Returns as much of a field as a raster needs: its map and its rows. */
    private static Field fromTheCorner(Grid grid) {
        Oracle oracle = new Oracle(grid, Rules.fourMoves(), new Point(0, 0));
        InvocationHandler rows = (proxy, method, arguments) -> {
            if (method.getName().equals("copyCosts")) {
                Arrays.setAll((double[]) arguments[1], x -> oracle.costTo(new Point(x, (int) arguments[0])));
            }
            return grid;
        };
        return (Field) Proxy.newProxyInstance(Field.class.getClassLoader(), new Class<?>[] {Field.class}, rows);
    }

    private static final class TwoByThree implements Matrix {
        @Override
        public List<Point> points() {
            return List.of(new Point(0, 0), new Point(0, 1));
        }

        @Override
        public List<Point> targets() {
            return List.of(new Point(0, 0), new Point(0, 1), new Point(0, 2));
        }

        @Override
        public double cost(int point, int target) {
            return target == 2 ? Double.POSITIVE_INFINITY : 10 * point + target;
        }

        @Override
        public List<Message> queryNotes() {
            return List.of();
        }
    }
}
