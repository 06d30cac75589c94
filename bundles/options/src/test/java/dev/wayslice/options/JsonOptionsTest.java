package dev.wayslice.options;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Option;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Rules;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonOptionsTest {
    private static final Grid OPEN = Grid.builder(4, 3).build();

    private static Query query(Map<String, ?> json) {
        GivenOptions given = JsonOptions.read(Operation.SOLVE, json);
        return QueryOptions.query(given, LoadedMap.of(OPEN, "", given));
    }

    @Test
    void anObjectBecomesAQuery() {
        Query query = query(Map.of(
                "from",
                List.of(0, 0),
                "to",
                List.of(3, 0),
                "moves",
                4,
                "any-angle",
                false,
                "nearest",
                true,
                "snap",
                1.5));

        assertThat(query.start()).contains(new Point(0, 0));
        assertThat(query.goals()).containsExactly(new Point(3, 0));
        assertThat(query.rules()).isEqualTo(Rules.fourMoves());
        assertThat(query.options())
                .containsExactlyInAnyOrder(Option.FROM, Option.TO, Option.MOVES, Option.NEAREST, Option.SNAP);
    }

    @Test
    void aRepeatableOptionTakesAList() {
        Query query = query(
                Map.of("to", List.of(List.of(3, 0), "1,2"), "via", List.of(), "moves", List.of("N", "E", "S", "W")));

        assertThat(query.goals()).containsExactly(new Point(3, 0), new Point(1, 2));
        assertThat(query.stops()).isEmpty();
        assertThat(query.rules()).isEqualTo(Rules.fourMoves());
    }

    @Test
    void rectanglesEditACopy() {
        GivenOptions given =
                JsonOptions.read(Operation.DRAW, Map.of("block", List.of(List.of(1, 0, 2, 1)), "from", List.of(0, 2)));
        LoadedMap drawn = Edits.draw(LoadedMap.of(OPEN, "", given), given);

        assertThat(drawn.grid().isWall(2, 1)).isTrue();
        assertThat(drawn.grid().isWall(3, 1)).isFalse();
        assertThat(OPEN.isWall(2, 1)).isFalse();
        assertThat(JsonReports.map(drawn, List.of(), List.of()).toString()).contains("\"from\":[0,2],\"to\":null");
    }

    @Test
    void aMistakeIsRefusedInTheWordsOfJson() {
        assertRefused("form", 1, "Unknown option \"form\"; solve takes from, to");
        assertRefused("threads", 2, "\"threads\" does not apply to solve");
        assertRefused("out", "route.png", "names a file");
        assertRefused("nearest", 1, "true or false");
        assertRefused("from", List.of(1, 2, 3), "[x, y]");
        assertRefused("snap", List.of(1, 2), "one number");
        assertRefused("strategy", Map.of(), "one word");
        assertRefused("budget", 1.5, "\"budget\" cannot be '1.5'");
    }

    private static void assertRefused(String key, Object value, String words) {
        assertThatThrownBy(() -> query(Map.of(key, value)))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining(words)
                .hasMessageNotContaining("--");
    }
}
