package dev.wayslice.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the commands that the manual shows, page by page and in order, in a folder that holds only the examples. Each
 * has to exit with 0, unless a comment such as {@code # exits 1} says otherwise, and to print the text of a comment
 * such as {@code # prints cost 30.8}.
 */
class ManualIT extends InstallationTestBase {
    private static final String PROMPT = "wayslice> ";
    private static final Pattern FENCED = Pattern.compile("(?ms)^ *```[^\n]*\n(.*?)^ *```");
    private static final Pattern INLINE = Pattern.compile("`(\\./wayslice [^`]*)`");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\b[A-Z]{3,}\\b|…");
    private static final Pattern PRINTS = Pattern.compile("(?m)#(?: exits \\d+,)? prints (.*)$");
    private static final Pattern STATUS = Pattern.compile("#.*\\bexits (\\d+)");

    /** A line that starts the program, with its continuation lines and its here-document. */
    private static final Pattern COMMAND =
            Pattern.compile("(?m)^ *(?:\\$ )?((?:.*\\\\\n)*(?:[^#\n]*[ (])?\\./wayslice\\b(?:.*\\\\\n)*"
                    + "(?:.*<< ?'?(\\w+)'?.*\n(?s:.*?)^\\2$|.*))");

    /** Stands for {@code ./wayslice}. A server is stopped once it has printed its address. */
    private static final String WRAPPER = """
            #!/bin/sh
            [ "$1" = serve ] || exec '%1$s' "$@"
            mkfifo address
            '%1$s' "$@" >address &
            head -n 1 address | grep '^http://'
            status=$?
            kill $!
            wait
            rm address
            exit $status
            """;

    static Stream<String> pages() throws IOException {
        return Wayslice.names(Wayslice.CHECKOUT.resolve("docs")).stream()
                .filter(name -> name.endsWith(".md"))
                .map(name -> "docs/" + name);
    }

    @Test
    void theReadmeRunsAsWritten() throws Exception {
        everyCommandRunsAsWritten("README.md");
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("pages")
    void everyCommandRunsAsWritten(String page) throws Exception {
        wayslice.execute("", List.of("cp", "-R", Wayslice.CHECKOUT + "/examples", "."))
                .exits(0);
        Path script = wayslice.write("wayslice", WRAPPER.formatted(Wayslice.SCRIPT));
        assertThat(script.toFile().setExecutable(true)).isTrue();

        for (String command : commandsIn(Files.readString(Wayslice.CHECKOUT.resolve(page)))) {
            Matcher status = STATUS.matcher(command);
            int expected = status.find() ? Integer.parseInt(status.group(1)) : 0;
            Outcome outcome = wayslice.sh(command);
            assertThat(outcome.status())
                    .as("%s: %s%n%s", page, command, outcome.err())
                    .isEqualTo(expected);
            String printed = (outcome.out() + outcome.err()).replaceAll("\\s+", " ");
            PRINTS.matcher(command)
                    .results()
                    .forEach(text -> assertThat(printed)
                            .as("%s: %s", page, command)
                            .contains(text.group(1).strip()));
        }
    }

    @Test
    void commandsAreFoundInEveryFormThatTheManualUses() {
        assertThat(commandsIn("""
                Try `./wayslice plugins` or `./wayslice solve MAP`.
                ```sh
                mvn verify
                $ JAVA_OPTS=-Xmx1g ./wayslice solve a.png \\
                    --json
                ./wayslice <<'END'
                lb
                END
                ```
                ```
                wayslice> show $m
                ###
                ```
                """))
                .containsExactly(
                        "JAVA_OPTS=-Xmx1g ./wayslice solve a.png \\\n    --json",
                        "./wayslice <<'END'\nlb\nEND",
                        "./wayslice <<'TYPED'\nshow $m\nTYPED",
                        "./wayslice plugins");
    }

    private static List<String> commandsIn(String page) {
        List<String> commands = new ArrayList<>();
        FENCED.matcher(page).results().forEach(block -> addCommands(block.group(1), commands));
        String prose = FENCED.matcher(page).replaceAll("");
        addCommands(prose.lines().filter(line -> line.startsWith("    ")).collect(Collectors.joining("\n")), commands);
        INLINE.matcher(prose)
                .results()
                .map(span -> span.group(1))
                .filter(command -> !PLACEHOLDER.matcher(command).find())
                .forEach(commands::add);
        return commands;
    }

    private static void addCommands(String block, List<String> commands) {
        COMMAND.matcher(block).results().forEach(command -> commands.add(command.group(1)));
        String typed = block.lines()
                .map(String::strip)
                .filter(line -> line.startsWith(PROMPT))
                .map(line -> line.substring(PROMPT.length()) + "\n")
                .collect(Collectors.joining());
        if (!typed.isEmpty()) {
            commands.add("./wayslice <<'TYPED'\n" + typed + "TYPED");
        }
    }
}
