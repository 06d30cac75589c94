package dev.wayslice.engine;

import dev.wayslice.api.Point;
import dev.wayslice.api.Route;
import dev.wayslice.api.plugin.Forecast;
import dev.wayslice.api.plugin.Search;
import dev.wayslice.api.plugin.SearchIndex;
import dev.wayslice.api.plugin.SearchOption;
import dev.wayslice.api.plugin.Workload;
import dev.wayslice.grid.strategy.BuiltInStrategy;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** Goes straight to the first goal, with the forecast and the mishaps that a test gives it. */
final class ScriptedStrategy implements BuiltInStrategy {
    static final long INDEX_BYTES = 1000;

    final AtomicInteger prepared = new AtomicInteger();
    Consumer<Workload> onPrepare = workload -> {};
    Consumer<Workload> onFind = workload -> {};
    long outgrownAt = Long.MAX_VALUE;

    private final String name;
    private final int ranking;
    private final Forecast forecast;

    ScriptedStrategy(String name, int ranking, Forecast forecast) {
        this.name = name;
        this.ranking = ranking;
        this.forecast = forecast;
    }

    /** Works until the engine stops it. */
    static void spin(Workload workload) {
        long deadline = System.nanoTime() + 20_000_000_000L;
        while (System.nanoTime() < deadline) {
            workload.checkpoint();
        }
        throw new AssertionError("never stopped");
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public int ranking() {
        return ranking;
    }

    @Override
    public boolean isExact() {
        return true;
    }

    @Override
    public Set<SearchOption> options() {
        return Set.of(SearchOption.SEVERAL_GOALS);
    }

    @Override
    public Optional<Forecast> forecast(Workload workload) {
        return Optional.ofNullable(forecast);
    }

    @Override
    public SearchIndex prepare(Workload workload) {
        prepared.incrementAndGet();
        onPrepare.accept(workload);
        long builtFor = workload.queries();
        return new SearchIndex() {
            @Override
            public Optional<Route> find(Search search) {
                onFind.accept((Workload) search);
                Point start = search.start();
                Point goal = search.goals().get(0);
                return Optional.of(Route.builder()
                        .add(start.x(), start.y())
                        .add(goal.x(), goal.y())
                        .build());
            }

            @Override
            public boolean isOutgrownBy(long queries) {
                return builtFor < outgrownAt && queries >= outgrownAt;
            }

            @Override
            public long bytes() {
                return INDEX_BYTES;
            }
        };
    }
}
