package dev.wayslice.benchmarks;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.wayslice.api.Query;
import dev.wayslice.api.Rules;
import dev.wayslice.api.StepCost;
import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.testkit.PublicMaps;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The known costs on the public terrain maps, from file to result, under both step rules. */
class TerrainCostsTest {
    private static final double LAST_DIGIT = 0.000_051;

    @Test
    void astarGivesEveryKnownCost() throws IOException {
        check("astar");
    }

    @Test
    @Tag("slow")
    void dijkstraGivesEveryKnownCost() throws IOException {
        check("dijkstra");
    }

    @Test
    @Tag("slow")
    void hierarchyGivesEveryKnownCost() throws IOException {
        check("hierarchy");
    }

    private static void check(String strategy) throws IOException {
        List<TerrainCase> maps = TerrainCase.in(PublicMaps.path("terrain"));
        assertEquals(4, maps.size());
        for (TerrainCase map : maps) {
            Pathfinder pathfinder = Pathfinder.create();
            Query entered = map.load(pathfinder).withStrategy(strategy);
            Query mean = entered.withRules(Rules.eightMoves().withStepCost(StepCost.MEAN));
            assertEquals(map.enteredCost(), pathfinder.find(entered).cost(), LAST_DIGIT, map.file() + ", entered");
            assertEquals(map.meanCost(), pathfinder.find(mean).cost(), LAST_DIGIT, map.file() + ", mean");
        }
    }
}
