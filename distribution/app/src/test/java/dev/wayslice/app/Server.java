package dev.wayslice.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;

/** A running {@code serve} command. */
final class Server implements AutoCloseable {
    final Conversation talk;
    final String url;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** Starts a command, and waits for the address that it prints first. */
    Server(Wayslice wayslice, List<String> command) throws Exception {
        talk = new Conversation(wayslice, command);
        try {
            url = talk.expect("\n");
            assertThat(url).matches("http://127\\.0\\.0\\.1:\\d+/");
        } catch (AssertionError | InterruptedException failed) {
            talk.close();
            throw failed;
        }
    }

    String get(String path) throws Exception {
        return http.send(HttpRequest.newBuilder(URI.create(url + path)).build(), HttpResponse.BodyHandlers.ofString())
                .body();
    }

    /** Asks again and again until the answer holds the text. */
    void awaitAnswer(String path, String text) throws Exception {
        for (int tries = 0; tries < 1000 && !get(path).contains(text); tries++) {
            Thread.sleep(30);
        }
        assertThat(get(path)).contains(text);
    }

    @Override
    public void close() {
        talk.close();
    }
}
