package dev.wayslice.shell.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.shell.options.Arguments;
import dev.wayslice.shell.options.Syntax;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class UsageTest extends InGogo {
    @ParameterizedTest
    @EnumSource(Syntax.class)
    void helpGivesTheOptionsAndAnExampleThatParses(Syntax syntax) throws Exception {
        Run run = gogo.run(syntax + " --help");

        assertThat(run.out()).startsWith("Usage: " + syntax).contains("--json", "Example:\n  " + syntax + " ");
        assertThat(run.exit()).isZero();
        List<String> words = List.of(syntax.example().split(" "));
        assertThat(Arguments.parse(syntax, words.subList(1, words.size()), folder, file -> null)
                        .operands())
                .hasSizeLessThanOrEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            solve | solve needs MAP
            solve missing.txt | missing.txt
            solve '' | no file name
            solve $unset | holds nothing
            solve ring.txt extra | 'extra' is a word too many
            solve ring.txt --form 0,0 | Unknown option --form
            solve ring.txt --strat astar | Unknown option --strat
            solve ring.txt --threads 2 | --threads does not apply to solve
            solve ring.txt --json=yes | --json takes no value
            solve ring.txt --from | --from needs a value
            solve ring.txt --from --json | --from needs a value
            solve ring.txt --out --oops | --out needs a value
            solve ring.txt --from 0,0 --from 1,0 | both 0,0 and 1,0
            solve ring.txt --from 3 | give X,Y
            solve ring.txt --from 0,0,0 | give X,Y
            solve ring.txt --from 0.5,0 | whole numbers
            solve ring.txt --from -1,0 | off the map
            solve ring.txt --from 4294967296,0 | off the map
            solve ring.txt --strategy magic | magic
            solve ring.txt --heuristic magic | magic
            solve ring.txt --moves 6 | N,NE,E
            solve ring.txt --cut-corners maybe | never or one or always
            solve ring.txt --diagonal 3 | from 1 to 2
            solve ring.txt --weight NaN | a number
            solve ring.txt --weight 2f | a number
            solve ring.txt --budget 1,000 | a whole number of 0 or more
            solve ring.txt --budget 1.5 | a whole number of 0 or more
            solve ring.txt --timeout -1 | 0 or more
            solve ring.txt --threshold 256 | from 0 to 255
            solve ring.txt --cell 0 | 1 or more
            solve ring.txt --cell 2 | --cell
            solve ring.txt --world | no world frame
            solve ring.txt --scale 2 | add --out
            solve ring.txt --scale 2 --out route.csv | add --out
            solve missing.txt --out route.xyz | xyz
            solve missing.txt --out nowhere/route.png | is no folder
            bench missing.txt --out compare.csv | cannot show the comparison
            solve ring.txt --out ./ring.txt | would overwrite the input
            show ring.txt --digits --out map.png | --digits
            slice ring.txt --overlay | add --out
            draw 3x3 --wall 1 | this scene is new
            draw 3x3 --block 0,0:9,9 | off the map
            draw 3x3 --block 0,0:1,1:2,2 | X1,Y1:X2,Y2
            draw 3x3 --block 0,0 --from 0,0 | lies in a wall
            draw 0x3 | empty
            draw 99999999999999999999x3 | over the limit
            generate cave 9x9 | maze or rooms
            generate maze big | no size
            cover ring.txt --to 3,2 | --to does not apply to cover
            cover ring.txt --tool 0 | 1 or more
            batch ring.txt | needs QUERIES
            batch ring.txt missing.csv | no such file
            batch ring.txt . | folder
            batch ring.txt ring.txt | holds no queries
            batch ring.txt q.csv --threads 0 | from 1 to 256
            bench ring.txt q.csv --seed 2 | --seed
            bench ring.txt q.csv --from 0,0 | add --out
            bench ring.txt --strategy astar,magic | magic
            bench ring.txt --strategy astar, | commas between
            plugins all | too many
            """)
    void aMistakeGetsOneSentence(String line, String words) throws Exception {
        gogo.run(line).assertFails(2, words);
        assertThat(gogo.read("ring.txt")).isEqualTo(RING);
    }

    @Test
    void negativeNumbersAndJoinedValuesAreValues() throws Exception {
        gogo.write("occupancy.csv", "0,-1,0\n0,100,0\n0,0,0\n");

        Run run = gogo.run("solve --wall -1 --wall=100 --from=0,0 --to 2,0 --moves n,e,s --json occupancy.csv");

        assertThat(run.number("cost")).isEqualTo(6);
    }

    @Test
    void readingOptionsAreRefusedWithALoadedMap() throws Exception {
        gogo.run("m = load ring.txt");

        gogo.run("solve $m --wall 1").assertFails(2, "--wall", "already loaded");
        gogo.run("batch ring.txt $m").assertFails(2, "can only stand for MAP");
    }

    @Test
    void aMissingServiceStopsOnlyItsCommand() throws Exception {
        gogo.set("generate", new GenerateCommand(Pathfinder.create(), null));
        gogo.set("cover", new CoverCommand(Pathfinder.create(), null));

        gogo.run("generate maze 9x9").assertFails(2, "dev.wayslice.scenes");
        gogo.run("cover ring.txt").assertFails(2, "dev.wayslice.coverage");
        assertThat(gogo.run("cover --help").exit()).isZero();
    }

    @Test
    void gogosOperatorsSeeAFailure() throws Exception {
        assertThat(gogo.run("solve missing.txt && plugins").out()).isEmpty();
        assertThat(gogo.run("solve missing.txt || plugins").out()).contains("astar");
    }

    @Test
    void numbersHaveAsciiDigitsInEveryLocale() throws Exception {
        gogo.write("q.csv", "0,0,3,2\n");
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("ar-EG-u-nu-arab"));
        try {
            for (String line : List.of(
                    "solve ring.txt",
                    "solve ring.txt --json",
                    "solve ring.txt --to 9,9",
                    "batch ring.txt q.csv",
                    "bench ring.txt --strategy astar --queries 3",
                    "cover ring.txt",
                    "slice ring.txt",
                    "generate maze 9x9",
                    "draw 99999x99999")) {
                Run run = gogo.run(line);
                assertThat(run.out() + run.err())
                        .as(line)
                        .containsPattern("[0-9]")
                        .matches("\\p{ASCII}*");
            }
        } finally {
            Locale.setDefault(before);
        }
    }
}
