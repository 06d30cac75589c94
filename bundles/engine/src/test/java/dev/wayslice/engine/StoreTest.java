package dev.wayslice.engine;

import static dev.wayslice.testkit.TextMaps.grid;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Status;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.prepared.Preparer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the store shares, counts and evicts. */
class StoreTest {
    private static final long ITEM_BYTES = 1 << 20;

    private final Engine engine = new ClassPathEngine();
    private final Query query = Query.on(grid("S.G"));
    private final AtomicInteger builds = new AtomicInteger();
    private final Preparer<Integer> inner = preparer(null);
    private final Preparer<Integer> outer = preparer(inner);

    @Test
    void aSharedItemIsBuiltOnceAndCountedWithEachIndexThatUsesIt() {
        for (String name : new String[] {"one", "two"}) {
            installSharing(name);
            assertThat(engine.prepare(query.withStrategy(name), 1).indexBytes())
                    .isEqualTo(ScriptedStrategy.INDEX_BYTES + 2 * ITEM_BYTES);
        }
        assertThat(builds).hasValue(2);
        assertThat(engine.store.bytes()).isBetween(2 * ITEM_BYTES, 3 * ITEM_BYTES);
    }

    @Test
    void sharedItemsGoWithTheLastStrategyThatUsesThem() {
        ScriptedStrategy one = installSharing("one");
        ScriptedStrategy two = installSharing("two");
        engine.find(query.withStrategy("one"));
        engine.find(query.withStrategy("two"));
        engine.retire(one);
        assertThat(engine.store.bytes()).isGreaterThan(2 * ITEM_BYTES);
        engine.retire(two);
        assertThat(engine.store.bytes()).isLessThan(ITEM_BYTES);
    }

    @Test
    void refusedAndTimedOutQueriesAreTrimmedToo() {
        engine.store.setMegabytes(1);
        for (int i = 0; i < 40; i++) {
            Query edited =
                    Query.on(Grid.builder(1000, 1000).block(0, 0).build()).to(9, 9);
            if (i < 20) {
                assertThatThrownBy(() -> engine.find(edited.from(0, 0))).isInstanceOf(RefusedException.class);
            } else {
                assertThat(engine.find(edited.from(1, 1).withTimeout(Duration.ZERO))
                                .status())
                        .isEqualTo(Status.LIMIT_REACHED);
            }
            assertThat(engine.store.bytes()).isBetween(125_000L, 1L << 20);
        }
    }

    @Test
    void aSystemPropertySetsTheSizeOnAClassPath() {
        System.setProperty(ClassPathEngine.SIZE_PROPERTY, "3");
        try {
            Engine small = new ClassPathEngine();
            for (int i = 0; i < 10; i++) {
                small.withWorkload(Query.on(grid("S.G")), inner::get);
            }
            assertThat(small.store.bytes()).isBetween(2 * ITEM_BYTES, 3 * ITEM_BYTES);
        } finally {
            System.clearProperty(ClassPathEngine.SIZE_PROPERTY);
        }
    }

    @Test
    void otherServicesGetTheDerivedMapAndTheTimeLimit() {
        Query wide = Query.on(grid("#....")).withClearance(1);
        Grid derived = engine.withWorkload(wide, Workload::grid);
        assertThat(derived.isWall(1, 0)).isTrue();
        assertThat(engine.<Grid>withWorkload(wide, Workload::grid)).isSameAs(derived);
        assertThatThrownBy(() -> engine.withWorkload(wide.withTimeout(Duration.ZERO), inner::get))
                .isInstanceOf(CancellationException.class);
    }

    @Test
    void theLiveHeapStaysLevelInASmallHeap(@TempDir Path folder) throws Exception {
        Path output = folder.resolve("output.txt");
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process soak = new ProcessBuilder(
                        java,
                        "-Xmx32m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Soak.class.getName())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        try {
            assertThat(soak.waitFor(2, TimeUnit.MINUTES)).isTrue();
            assertThat(soak.exitValue()).as(Files.readString(output)).isZero();
        } finally {
            soak.destroyForcibly();
        }
    }

    private ScriptedStrategy installSharing(String name) {
        ScriptedStrategy strategy = new ScriptedStrategy(name, 0, null);
        strategy.onPrepare = outer::get;
        engine.plugins.strategies.add(strategy, "org.example", "1.0.0");
        return strategy;
    }

    private Preparer<Integer> preparer(Preparer<Integer> dependency) {
        return new Preparer<>() {
            @Override
            public Integer build(Workload workload) {
                workload.checkpoint();
                if (dependency != null) {
                    dependency.get(workload);
                }
                return builds.incrementAndGet();
            }

            @Override
            public long bytes(Integer prepared) {
                return ITEM_BYTES;
            }
        };
    }
}
