package dev.wayslice.loader.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Rules;
import dev.wayslice.testkit.Oracle;
import dev.wayslice.text.TextLines;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CharacterArtTest extends LoaderCase {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "S.#.\n#...\n..#G",
                "S X \nX   \n  XE\n",
                "S \u2588\n\u2588\n  \u2588G\n",
                "\ufeff\r\n\r\nS.#.\r\n#...\r\n..#G\r\n\r\n",
                "Maze 1\n\nS.#.\n#...\n..#G\n",
                "Level one\n---------\nS.#.\n#...\n..#G\n",
                "Level one\n=========\n\nS.#.\n#...\n..#G\n",
                "# My maze\nS.#.\n#...\n..#G\n",
                "4 x 3\nS.#.\n#...\n..#G\n",
                "3 4\nS.#.\n#...\n..#G\n",
                "Maze (draft)\nS.#.\n#...\n..#G\n",
                "S.#.  \n#... \n..#G\t\n",
                "S . # .\n# . . .\n. . # G\n",
                "S,,X,\nX,,,\n,,X,G\n",
                "S\t.\t#\t.\n#\t.\t.\t.\n.\t.\t#\tG\n"
            })
    void everyWayOfTypingAMazeGivesTheSameMap(String text) throws IOException {
        assertThat(drawn(text)).isEqualTo("S.#./#.../..#G");
    }

    @Test
    void aLineOfSpacesIsARowOfFloorEvenWhenTrimmed() throws IOException {
        assertThat(drawn("   \nS#G\n   \n\n")).isEqualTo(".../S#G/...");
        assertThat(drawn("S#G\n\n###\n")).isEqualTo("S#G/.../###");
        assertThat(drawn("S  \n## \nG  \n")).isEqualTo("S../##./G..");
        assertThat(drawn("S#G\n.#.\n   \n")).isEqualTo("S#G/.#./...");
    }

    @Test
    void dashesUnderATitleAreAWallWhereSideWallsFollow() throws IOException {
        assertThat(drawn("Level\n-----\n|S G|\n-----\n")).isEqualTo("#####/#S.G#/#####");
    }

    @Test
    void theTwoOpeningsAreTheEndsLeftFirst() throws IOException {
        Grid maze = read("""
                +--+--+
                |
                +--+  +
                      |
                +--+--+
                """);
        assertThat(maze.start()).contains(new Point(0, 3));
        assertThat(maze.goal()).contains(new Point(6, 1));
        assertThat(drawn("#...###\n#.....#\n###...#")).isEqualTo("#.S.###/#.....#/###.G.#");
    }

    @Test
    void oneMarkLeavesTheOtherOpeningAsTheOtherEnd() throws IOException {
        assertThat(drawn("#G###\n#...#\n###.#")).isEqualTo("#G###/#...#/###S#");
        assertThat(drawn("#####\n#S..#\n###.#")).isEqualTo("#####/#S..#/###G#");
    }

    @Test
    void aMarginOfSpacesIsNoWayRoundTheMaze() throws IOException {
        Grid maze = read("       \n ## ##\n ## ##\n ## ##\n    ##\n #####\n");
        Oracle fromStart = new Oracle(maze, Rules.fourMoves(), maze.start().orElseThrow());
        assertThat(maze.goal()).contains(new Point(1, 4));
        assertThat(fromStart.costTo(new Point(1, 4))).isEqualTo(5);
        assertThat(maze.hasFence()).isTrue();
    }

    @Test
    void straySpacesAreNoShortCutBetweenOpeningsOnOneSide() throws IOException {
        Grid maze = read("##### \n#     \n# ### \n#     \n##### \n");
        Oracle fromStart = new Oracle(maze, Rules.fourMoves(), maze.start().orElseThrow());
        assertThat(fromStart.costTo(maze.goal().orElseThrow())).isEqualTo(8);
    }

    @Test
    void threeOpeningsOrTwoStartsAreOnlyCandidates() throws IOException {
        Grid open = read("#.#.#\n#...#\n###.#");
        assertThat(open.start()).isEmpty();
        assertThat(open.reading().candidateEnds()).containsExactly(new Point(1, 0), new Point(3, 0), new Point(3, 2));

        Grid twice = read("S.S\n..G");
        assertThat(twice.start()).isEmpty();
        assertThat(twice.goal()).contains(new Point(2, 1));
        assertThat(twice.reading().candidateEnds()).containsExactly(new Point(0, 0), new Point(2, 0));
    }

    @Test
    void aStrangeCharacterIsRefusedEvenInTheFirstRow() {
        refusal("S..\n.?G").hasMessageContaining("line 2, column 2: \"?\"");
        refusal("#o##\nS..G").hasMessageContaining("line 1, column 2: \"o\"");
        refusal("####\n#\t.#").hasMessageContaining("line 2, column 2: a tab");
    }

    @Test
    void aFileThatIsNoMapIsToldWhatItIs() {
        refusal("\n \r\n\t\n").hasMessageContaining("empty");
        refusal("\ufeff").hasMessageContaining("empty");
        refusal("PK\3\4\0\0").hasMessageContaining("binary");
        refusal("version 1\n0\ta.map\t4\t4\t0\t0\t1\t1\t1.41\n").hasMessageContaining("scenario");
        refusal("{\"status\":\"found\"}").hasMessageContaining("JSON object");
        refusal("<?xml version=\"1.0\"?>\n<map tiledversion=\"1.9\">").hasMessageContaining("Tiled");
        refusal("<?xml version=\"1.0\"?>\n<robot name=\"r\">").hasMessageContaining("XML with the root <robot>");
        refusal("Dear reader,\nthis is a letter.\n").hasMessageContaining("no grid");
    }

    @Test
    void aFilePastALimitIsRefusedWithIt() {
        assertThatThrownBy(() -> read("#\n".repeat(Grid.MAX_SIDE + 1))).hasMessageContaining("1 x 10000001");
        assertThatThrownBy(() -> read(".".repeat(TextLines.MAX_LENGTH + 1)))
                .hasMessageContaining("over the limit of " + TextLines.MAX_LENGTH);
        assertThatThrownBy(() -> read(".".repeat(1_000_000) + "\n#".repeat(3000)))
                .hasMessageContaining("over the limit of " + Grid.MAX_CELLS);
    }
}
