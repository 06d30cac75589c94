package dev.wayslice.shell.command;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.PluginException;
import dev.wayslice.api.service.Pathfinder;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FailureTest extends InGogo {
    @ParameterizedTest
    @ValueSource(strings = {"shut.txt", "ring.txt --strategy astar --budget 1"})
    void aRunWithoutARouteMakesNewFilesButReplacesNone(String query) throws Exception {
        gogo.write("shut.txt", "S#G\n");
        gogo.write("old.json", "earlier");

        Run run = gogo.run("solve " + query + " --out old.json --out new.json");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(folder.resolve("old.json")).hasContent("earlier");
        assertThat(folder.resolve("new.json")).content().contains("\"path\":[]");
        assertThat(run.err()).contains("old.json was left as it was");
        assertThat(run.out()).contains("new.json").doesNotContain("old.json");
    }

    /** Replaces the session with one whose pathfinder does something before each search. */
    private void beforeEachSearch(Runnable trouble) throws IOException {
        Pathfinder real = Pathfinder.create();
        Object troubled = Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Pathfinder.class}, (proxy, method, arguments) -> {
                    if (method.getName().equals("find")) {
                        trouble.run();
                    }
                    try {
                        return method.invoke(real, arguments);
                    } catch (InvocationTargetException thrown) {
                        throw thrown.getCause();
                    }
                });
        gogo.close();
        gogo = new Gogo(folder, (Pathfinder) troubled);
        gogo.write("q.csv", "0,0,3,2\n".repeat(50));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"solve ring.txt", "batch ring.txt q.csv --json --threads 2", "bench ring.txt --strategy astar"})
    void aFailingPluginIsNamed(String line) throws Exception {
        beforeEachSearch(() -> {
            throw new PluginException("The strategy 'broken' failed.", null);
        });

        gogo.run(line).assertFails(3, "'broken'");
    }

    @Test
    void aBugGivesNoStackTrace() throws Exception {
        beforeEachSearch(() -> {
            throw new StackOverflowError();
        });

        gogo.run("solve ring.txt").assertFails(3, "StackOverflowError");
    }

    @Test
    void runningOutOfHeapSaysHowToRaiseItAndTheShellLives() throws Exception {
        beforeEachSearch(() -> {
            throw new OutOfMemoryError();
        });

        gogo.run("solve ring.txt").assertFails(3, "JAVA_OPTS=-Xmx");
        assertThat(gogo.run("show ring.txt").out()).isEqualTo(RING);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "solve ring.txt --out old.csv",
                "batch ring.txt q.csv --json",
                "batch ring.txt q.csv --json --threads 2",
                "bench ring.txt --strategy astar"
            })
    void anInterruptCancelsAndTheConsoleStillPrints(String line) throws Exception {
        beforeEachSearch(() -> Thread.currentThread().interrupt());
        gogo.write("old.csv", "precious");

        gogo.run(line).assertFails(130, "Cancelled");

        assertThat(gogo.read("old.csv")).isEqualTo("precious");
        assertThat(gogo.run("show ring.txt").out()).isEqualTo(RING);
        gogo.run("show missing.txt").assertFails(2, "missing.txt");
    }
}
