package dev.wayslice.loader.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.Grid;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumberGridTest extends LoaderCase {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0,1,0\n0,0,1",
                "\ufeff\r\n0;1;0\r\n0;0;1\r\n;;\r\n",
                "0\t1\t0\t\n0\t0\t1\t\n",
                " 0  1  0\n 0  0  1\n",
                "010\n001\n",
                "0, 1, 0,\r\r\n0, 0, 1,\r\r\n",
                "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n",
                "Floor plan,,\n,,\n0,1,0\n0,0,1\n",
                "Level 3\n0 1 0\n0 0 1\n",
                "Version 1\n010\n001\n",
                "sep=;\n0;1;0\n0;0;1\n",
                ",,,\n,0,1,0\n,0,0,1\n",
                "# saved\n0.000000000000000000e+00 1.000000000000000000e+00 0.0\n0.0 -0.0 1.0e0\n# end\n",
                ",0,1,2\n0,0,1,0\n1,0,0,1\n",
                "   0  1  2\n0  0  1  0\n1  0  0  1\n",
                "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n",
                "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\n",
                "[[0,1,0],[0,0,1]]",
                "[\n  [\n    0,\n    1,\n    0\n  ],\n  [0, 0, 1]\n]\n",
                "[[0. 1.\n  0.]\n [0. 0.\n  1.]]\n",
                "My map\n[[0 1 0]\n [0 0 1]]\n",
                "array([[0, 1, 0],\n       [0, 0, 1]], shape=(2, 3), dtype=uint8)\n",
                "var matrix = [\n  [0, 1, 0], // top\n  [0, 0, 1]\n];\nexport default matrix;\n",
                "private static final int[][] MAZE = new int[][] {\n  {0, 1, 0},\n  {0, 0, 1}};\n",
                "int maze[2][3] = {{0,1,0},{0,0,1}};",
                "```\n0,1,0\n0,0,1\n```\n",
                "2 3\n0 1 0\n0 0 1\n",
                "3\n2\n010\n001\n",
                "0,1,0\n0,0,1\n\nAnswer: 3 steps\n",
                "[0, 1, 0]\n[0, 0, 1]\n",
                "[array([0, 1, 0]), array([0, 0, 1])]",
                "grid = [  # walls\n  (0, 1, 0),\n  (0, 0, 1),\n]\n",
                "[[np.int64(0), np.int64(1), 0], ['0', '0', '1']]",
                "[[False  True False]\n [False False  True]]"
            })
    void everyWayOfSavingAGridGivesTheSameMap(String text) throws IOException {
        assertThat(drawn(text)).isEqualTo(".#./..#");
        assertThat(read(text).reading().notes()).contains("cells holding 1 were read as walls");
        assertThat(read(text).reading().wallHint().orElseThrow()).contains("withWallValues(List.of(0.0))");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,0.5\n-1,12\ninf,1",
                "1;0,5\n-1;12\nInf;1",
                "1\t0,5\n-1\t12,000\n-2\t1",
                "1,\"0,5\"\n-1,12\n-1,1",
                "[[1, 5e-1], [Infinity, 12], [float('inf'), 1]]"
            })
    void withoutAZeroValuesAreCosts(String text) throws IOException {
        Grid grid = read(text);
        assertThat(drawn(text)).isEqualTo("../#./#.");
        assertThat(List.of(grid.cost(0, 0), grid.cost(1, 0), grid.cost(1, 1))).containsExactly(1.0, 0.5, 12.0);
        assertThat(grid.reading().notes()).singleElement().asString().contains("cost");
    }

    @Test
    void zeroAmongOtherValuesNeedsTheWallsNamed() throws IOException {
        refusal("0,255\n255,0").hasMessageContainingAll("(0, 255)", "withWallValues");
        refusal("0,100\n-1,1").hasMessageContaining("(-1, 0, 1, 100)");
        assertThat(drawn("0,100\n-1,0", 100.0)).isEqualTo(".#/#.");
        assertThat(read("0,100\n-1,0", 100.0).cost(0, 0)).isEqualTo(1);
        assertThat(drawn("0,1\n1,1", 0.0)).isEqualTo("#./..");
        assertThat(read("0,1\n1,1", 7.0).reading().notes()).contains("no cell holds the wall value 7");
    }

    @Test
    void skippedColumnsAreNotedBecauseTheyShiftEveryPoint() throws IOException {
        assertThat(read(",5,1\n,1,1").reading().notes()).anyMatch(note -> note.endsWith("X is 0 in column 2"));
    }

    @Test
    void aFirstRowThatCountsIsAHeadingOnlyWhenLong() throws IOException {
        assertThat(drawn("0,1,2,3,4,5,6,7\n0,0,0,0,0,0,0,1\n")).isEqualTo(".......#");
        refusal("0,1,2\n0,0,1\n").hasMessageContaining("delete it if it numbers the columns");
    }

    @Test
    void aRaggedRowOrBadValueIsRefusedWithItsPlace() {
        refusal("0,1,0\n0,0\n0,0,0").hasMessageContaining("line 2, column 3: the row has 2 values");
        refusal("0,1\n0,0,1\n").hasMessageContaining("line 2, column 3");
        refusal("010\n01\n").hasMessageContaining("line 2, column 3");
        refusal("Title\n0,1,0\n0,x,0").hasMessageContaining("line 3, column 2: \"x\"");
        refusal("0,x,0\n0,0,0").hasMessageContaining("line 1, column 2");
        refusal("wall,wall,0\n0,0,0").hasMessageContaining("line 1, column 1");
        refusal("nan nan\n0 0").hasMessageContaining("line 1, column 1");
        refusal("01x0\n0000").hasMessageContaining("line 1, column 3");
        refusal("0,0,0\n0,,0").hasMessageContaining("line 2, column 2: a value is missing");
        refusal("0,0\n,\n0,0").hasMessageContaining("line 2, column 1");
        refusal("0,0\n0;0").hasMessageContaining("semicolons");
        refusal("[[0,1],\n [0]]").hasMessageContaining("line 2, column 4");
        refusal("[[0,1],\n [0,null]]").hasMessageContaining("line 2, column 5");
        refusal("[[0,,1]]").hasMessageContaining("a value is missing");
    }

    @Test
    void whatCannotBeReadWithoutGuessingIsRefused() {
        refusal("[[0 0 ... 0]\n [0 1 ... 0]]").hasMessageContaining("savetxt");
        refusal("[[0,1],[0,0]").hasMessageContaining("cut off");
        refusal("[[[0,1]]]").hasMessageContaining("a list stands where a number should");
        refusal("[[0,1]]\n[[0,1]]").hasMessageContaining("one grid");
        refusal("[0,1,0]").hasMessageContaining("flat list");
        refusal("[\"0101\",\"0011\"]").hasMessageContaining("line 1, column 2");
        refusal("[[]]").hasMessageContaining("empty");
        refusal("1\t1,000\n1\t2").hasMessageContaining("\"1,000\" is ambiguous");
        refusal("1;1.000\n1,5;2").hasMessageContaining("\"1.000\" is ambiguous");
    }
}
