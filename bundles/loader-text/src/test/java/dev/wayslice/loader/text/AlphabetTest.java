package dev.wayslice.loader.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.Point;
import dev.wayslice.testkit.TextMaps;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AlphabetTest extends LoaderCase {
    private static final String MAZE = """
            #######
            #S#...#
            #.#.#.#
            #...#G#
            #######
            """;
    private static final String ON_ONE_LINE = MAZE.strip().replace('\n', '/');
    private static final LoadOptions NONE = LoadOptions.none();

    /** Redraws the maze with other symbols for wall, floor, start and goal. */
    private static String redrawn(String alphabet) {
        int[] symbols = alphabet.codePoints().toArray();
        StringBuilder text = new StringBuilder();
        MAZE.chars().forEach(cell -> text.appendCodePoint(cell == '\n' ? cell : symbols["#.SG".indexOf(cell)]));
        return text.toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "% P.",
                "# AB",
                "* SE",
                "XOSE",
                "#-SE",
                "#_SF",
                "W.SG",
                "WOAB",
                "wesf",
                "@ AF",
                "#.RC",
                "# SX",
                "# EX",
                ". SG",
                "#0SG",
                "10SF",
                "01SE",
                "1023",
                "\u2588\u2591SG",
                "\u2b1b\u2b1c\ud83d\udc2d\ud83e\uddc0"
            })
    void anyAlphabetGivesTheSameMapAndANote(String alphabet) throws IOException {
        assertThat(drawn(redrawn(alphabet))).isEqualTo(ON_ONE_LINE);
        assertThat(read(redrawn(alphabet)).reading().notes()).anyMatch(note -> note.contains("was read as"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"#.SG", "* AB", "WOSF", "10SF"})
    void whatStandsRoundTheRowsIsNoPartOfThem(String alphabet) throws IOException {
        String rows = redrawn(alphabet);
        for (String text : List.of(
                "5 7\n" + rows,
                "My maze\n" + rows + "\nanswer: see above\n",
                rows + "Found by hand\n",
                rows.replace("\n", "\n\n"),
                rows.replaceAll("(.)(?=.)", "$1 "),
                rows.replaceAll("(.)(?=.)", "$1,"),
                rows.replaceAll("(.)(?=.)", "$1, "),
                "maze = [\n" + rows.replaceAll("(.)", "'$1',").replaceAll("(.+)", "  [$1],") + "]\n")) {
            assertThat(drawn(text)).as(text).isEqualTo(ON_ONE_LINE);
        }
    }

    @Test
    void rowsMayBeAProgramsStrings() throws IOException {
        assertThat(drawn("String[] maze = {\n" + MAZE.replaceAll("(.+)", "    \"$1\",") + "};\n"))
                .isEqualTo(ON_ONE_LINE);
        assertThat(drawn("maze = \"\"\"\n" + MAZE + "\"\"\"\n")).isEqualTo(ON_ONE_LINE);
    }

    @Test
    void digitsMayBeWallsAndLinesPassages() throws IOException {
        assertThat(drawn(redrawn("1 AB"))).isEqualTo(ON_ONE_LINE);
        assertThat(drawn(MAZE.replaceAll("(.)", " $1"))).isEqualTo(ON_ONE_LINE);
        assertThat(drawn("#######\n#S#O-O#\n#|#|#|#\n#O-O#G#\n#######")).isEqualTo(ON_ONE_LINE);
    }

    @Test
    void theOppositeReadingIsOffered() throws IOException {
        assertThat(read("oo#o\nS##G").reading().wallHint().orElseThrow()).contains("withWallSymbols(List.of(\"o\"))");
    }

    @Test
    void postsAreWall() throws IOException {
        assertThat(drawn("""
                o---o---o
                | S | G |
                o   o   o
                |       |
                o---o---o
                """)).isEqualTo("#########/#.S.#.G.#/#...#...#/#.......#/#########");
    }

    @Test
    void withOneEndGivenTheOnlyOpeningIsTheOther() throws IOException {
        Grid maze = read("# ###\n#   #\n#####", NONE.withEnds(List.of(new Point(3, 1))));
        assertThat(maze.start()).contains(new Point(1, 0));
    }

    @Test
    void anUnderscoreBetweenBarsIsFloorWithAWallBelow() throws IOException {
        assertThat(drawn("""
                 _ _ _
                |S _ G|
                |_|_ _|
                """)).isEqualTo("#######/#S...G#/#.###.#/#.#...#/#######");
    }

    @Test
    void anOpenFieldsOutlineIsNoWall() throws IOException {
        assertThat(drawn("S----\n-##--\n----G")).isEqualTo("S..../.##../....G");
        assertThat(drawn("AOOOO\nOWWOO\nOOOOB")).isEqualTo("S..../.##../....G");
    }

    @Test
    void severalGoalMarksAreAllGoals() throws IOException {
        assertThat(read("G.S..G").goals()).containsExactly(new Point(0, 0), new Point(5, 0));
        assertThat(read("%%%%%%%%\n%.  P .%\n%%%%%%%%").goals()).containsExactly(new Point(1, 1), new Point(6, 1));
        assertThat(read("F,0,S\n1,0,F").goals()).containsExactly(new Point(0, 0), new Point(2, 1));
    }

    @Test
    void whatIsAmbiguousIsRefusedWithTheOptions() {
        refusal("#####\n#S~~#\n#..G#\n#####")
                .hasMessageContainingAll("line 2, column 3", "withFloorSymbols(List.of(\"~\"))");
        refusal("#####\n#A.C#\n#..B#\n#####").hasMessageContaining("withStartMarks(List.of(\"A\"))");
        refusal("qkqk\nkSqG\nqqkk").hasMessageContaining("could stand for several things");
        refusal("1,1,1\n0,2,0\n1,1,1").hasMessageContaining("withStartMarks(List.of(\"2\"))");
        refusal("S..#\nbad row\n#..G\n#..#").hasMessageContaining("between rows");
    }

    @Test
    void theOptionsOverrule() throws IOException {
        LoadOptions swapped = NONE.withWallSymbols(List.of("."))
                .withFloorSymbols(List.of("#"))
                .withStartMarks(List.of("G"))
                .withGoalMarks(List.of("S"));
        assertThat(TextMaps.text(read(redrawn(".#GS"), swapped))).isEqualTo(TextMaps.text(read(MAZE)));
        assertThat(read("S7.G", NONE.withWallValues(List.of(7.0))).isWall(1, 0)).isTrue();
        assertThat(read("0,1\n1,1", NONE.withFloorSymbols(List.of("1"))).isWall(0, 0))
                .isTrue();
        assertThat(read("0,X\n1,1", NONE.withWallSymbols(List.of("X"))).isWall(1, 0))
                .isTrue();
        assertThatThrownBy(() -> read(MAZE, swapped.withCostTable(Map.of(".", 2.0))))
                .hasMessageContaining("both");
    }

    @Test
    void aTableOfCostsAppliesToCharactersAndValues() throws IOException {
        Grid drawn = read("S~#\n.~G", NONE.withCostTable(Map.of("~", 5.0)));
        assertThat(List.of(drawn.cost(1, 0), drawn.cost(0, 1))).containsExactly(5.0, 1.0);
        assertThat(drawn.isWall(2, 0)).isTrue();
        Grid classes = read("0,3,1\n0,3.0,0", NONE.withCostTable(Map.of("3", 1.5)));
        assertThat(List.of(classes.cost(1, 1), classes.cost(0, 1))).containsExactly(1.5, 1.0);
        assertThat(classes.isWall(2, 0)).isTrue();
    }

    @Test
    void aFirstColumnThatCountsUpGetsANote() throws IOException {
        assertThat(read("0,0,1,0,0\n1,0,1,0,1\n2,0,0,0,1", 1.0).reading().notes())
                .anyMatch(note -> note.contains("index=False"));
    }

    @Test
    void aLoneDashIsAWallAndNoMark() throws IOException {
        assertThat(drawn("   \n  E\n-  \n")).isEqualTo(".../..G/#..");
    }

    @Test
    void theOptionsToPasteTakeTheUsualLettersForTheEnds() {
        refusal("#########\n#B..k..A#\n#########\n")
                .hasMessageMatching("(?s).*such as .*[gG]oal.*B.*[fF]loor.*k.*[sS]tart.*A.*");
    }
}
