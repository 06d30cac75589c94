package dev.wayslice.shell.gogo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.service.Pathfinder;
import dev.wayslice.shell.command.InGogo;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompleterTest extends InGogo {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve ring.txt --c_ | --cell --centre --check --clearance --cost --costs --cut-corners
            wayslice:cover --t_ | --threshold --timeout --tool
            plugins _ | --help --json
            solve ring.txt --strategy sl_ | sliced
            solve ring.txt --strategy au_ | auto
            solve ring.txt --heuristic=m_ | --heuristic=manhattan
            bench ring.txt --strategy astar,d_ | astar,dijkstra
            solve --cut-corners _ | always never one
            solve --from _ | ''
            solve --moves 4 _ | maps/ ring.txt
            solve maps/_ | maps/a b.png
            batch ring.txt r_ | ring.txt
            solve ring.txt --out m_ | maps/
            solve nowhere/_ | ''
            generate _ | maze rooms
            """)
    void offersWhatFitsAtTheCursor(String line, String candidates) throws IOException {
        Files.createDirectory(folder.resolve("maps"));
        gogo.write("maps/a b.png", "");
        gogo.write(".hidden", "");
        List<String> words = List.of(line.replace("_", "").split(" ", -1));

        assertThat(String.join(" ", new Completer(Pathfinder.create()).apply(gogo.session(), words)))
                .isEqualTo(candidates);
    }
}
