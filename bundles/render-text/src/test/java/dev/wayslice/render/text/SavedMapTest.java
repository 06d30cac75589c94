package dev.wayslice.render.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.GridBuilder;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.api.plugin.MapLoader;
import dev.wayslice.api.plugin.Renderer;
import dev.wayslice.loader.text.characters.CharacterLoader;
import dev.wayslice.loader.text.movingai.MovingAiLoader;
import dev.wayslice.loader.text.numbers.NumberLoader;
import dev.wayslice.testkit.RandomMaps;
import dev.wayslice.testkit.TextMaps;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedMapTest {
    @TempDir
    Path folder;

    private List<String> warnings;

    private Grid saveAndLoad(Renderer renderer, Grid grid) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        warnings = renderer.render(Drawing.of(grid), out);
        Path file = Files.write(folder.resolve("saved"), out.toByteArray());
        byte[] head = Arrays.copyOf(out.toByteArray(), Math.min(out.size(), 4096));
        MapLoader loader = List.of(new MovingAiLoader(), new NumberLoader(), new CharacterLoader()).stream()
                .filter(candidate -> candidate.recognises(file, head))
                .findFirst()
                .orElseThrow();
        boolean needsWall = warnings.toString().contains("withWallValues(List.of(1.0))");
        return loader.load(file, needsWall ? LoadOptions.none().withWallValues(List.of(1.0)) : LoadOptions.none());
    }

    private static List<Double> cells(Grid grid, boolean terrain) {
        List<Double> cells = new ArrayList<>(List.of((double) grid.width()));
        for (int i = 0; i < grid.width() * grid.height(); i++) {
            double cost = grid.cost(i % grid.width(), i / grid.width());
            cells.add(terrain || Double.isInfinite(cost) ? cost : 1);
        }
        return cells;
    }

    private static Grid randomMap(Random random) {
        int[] sides = {1, 1, 2, 3, 9, 64, 65};
        double[] costs = {1, 1, 2, 10, 12, 101, 0.1, 1.234, 1e-7, 3e12};
        Grid walls =
                RandomMaps.noise(random, sides[random.nextInt(7)], sides[random.nextInt(5)], random.nextInt(3) / 2.0);
        GridBuilder grid = walls.toBuilder();
        boolean terrain = random.nextBoolean();
        for (Point cell : RandomMaps.floor(walls)) {
            grid.cost(cell.x(), cell.y(), terrain ? costs[random.nextInt(costs.length)] : 1);
        }
        return grid.build();
    }

    @Test
    void everyMapReadsBackWithAllThatItsFormatKeeps() throws IOException {
        for (int seed = 0; seed < 400; seed++) {
            Grid grid = randomMap(new Random(seed));
            boolean hasTerrain = !cells(grid, true).equals(cells(grid, false));
            for (Renderer renderer : ServiceLoader.load(Renderer.class)) {
                boolean keepsTerrain = Set.of("csv", "json").contains(renderer.name());
                String what = renderer.name() + ", seed " + seed;
                assertThat(cells(saveAndLoad(renderer, grid), true)).as(what).isEqualTo(cells(grid, keepsTerrain));
                assertThat(warnings.toString().contains("terrain")).as(what).isEqualTo(hasTerrain && !keepsTerrain);
            }
        }
    }

    @Test
    void txtKeepsTheEndsAndTheOthersSayThatTheyAreLost() throws IOException {
        Grid grid = TextMaps.grid("S.#/..G");
        assertThat(TextMaps.text(saveAndLoad(new TxtRenderer(), grid))).isEqualTo("S.#\n..G\n");
        assertThat(warnings).isEmpty();
        for (Renderer renderer : List.of(new CsvRenderer(), new JsonRenderer(), new MovingAiRenderer())) {
            saveAndLoad(renderer, grid);
            assertThat(warnings).singleElement().asString().contains("start 0,0", "goal 2,1", "lost");
        }
    }

    @Test
    void anEndInAWallAndAWorldFrameAreNamedAsLost() throws IOException {
        Grid grid = TextMaps.grid("S.G").toBuilder()
                .block(0, 0)
                .frame(WorldFrame.of(1, 0, 0, 0, 1))
                .build();
        assertThat(TextMaps.text(saveAndLoad(new TxtRenderer(), grid))).isEqualTo("#.G\n");
        assertThat(warnings.toString()).contains("world frame", "start 0,0");
    }
}
