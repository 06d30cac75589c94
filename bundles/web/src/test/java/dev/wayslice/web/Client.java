package dev.wayslice.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Talks to a test's server. */
final class Client {
    /** Costs 5 from S to G. */
    static final String RING = """
            S...
            .##.
            ...G
            """;

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final TestServer server;

    Client(TestServer server) {
        this.server = server;
    }

    static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static byte[] example(String name) throws IOException {
        return Files.readAllBytes(TestServer.PROJECT.resolve("examples").resolve(name));
    }

    Reply send(String method, String path, HttpRequest.BodyPublisher body, String... headers) throws Exception {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server.url() + path))
                .timeout(Duration.ofSeconds(60))
                .method(method, body);
        if (headers.length > 0) {
            request.headers(headers);
        }
        return new Reply(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofByteArray()));
    }

    Reply get(String path, String... headers) throws Exception {
        return send("GET", path, HttpRequest.BodyPublishers.noBody(), headers);
    }

    Reply delete(String path) throws Exception {
        return send("DELETE", path, HttpRequest.BodyPublishers.noBody());
    }

    Reply post(String path, byte[] body, String... headers) throws Exception {
        return send("POST", path, HttpRequest.BodyPublishers.ofByteArray(body), headers);
    }

    /** Posts JSON in which single quotes stand for double ones, labelled as a form, as curl does. */
    Reply post(String path, String json) throws Exception {
        return post(path, bytes(json.replace('\'', '"')), "Content-Type", "application/x-www-form-urlencoded");
    }

    /** Uploads a text map, and returns its path. */
    String upload(String map) throws Exception {
        return post("api/maps?name=map.txt", bytes(map)).map();
    }

    Reply upload(Map<String, byte[]> files) throws Exception {
        ByteArrayOutputStream form = new ByteArrayOutputStream();
        files.forEach((name, content) -> {
            form.writeBytes(
                    bytes("--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"" + name + "\"\r\n\r\n"));
            form.writeBytes(content);
            form.writeBytes(bytes("\r\n"));
        });
        form.writeBytes(bytes("--cut--\r\n"));
        return post("api/maps", form.toByteArray(), "Content-Type", "multipart/form-data; boundary=cut");
    }

    /** Sends a request as it is written, and leaves the connection open. */
    Socket write(String request) throws IOException {
        Socket socket = new Socket("127.0.0.1", server.port());
        socket.setSoTimeout(60_000);
        socket.getOutputStream().write(bytes(request.replace("\n", "\r\n")));
        return socket;
    }

    /** Returns the status of a request that HttpClient would not send. */
    int status(String request) throws IOException {
        try (Socket socket = write(request)) {
            return Integer.parseInt(
                    new String(socket.getInputStream().readNBytes(12), StandardCharsets.UTF_8).substring(9));
        }
    }

    record Reply(HttpResponse<byte[]> response) {
        int status() {
            return response.statusCode();
        }

        String text() {
            return new String(response.body(), StandardCharsets.UTF_8);
        }

        String header(String name) {
            return response.headers().firstValue(name).orElse("");
        }

        Map<String, Object> json() throws IOException {
            assertThat(status()).as(text()).isBetween(200, 201);
            return Json.readObject(response.body());
        }

        List<Map<String, Object>> lines() throws IOException {
            List<Map<String, Object>> lines = new ArrayList<>();
            for (String line : text().lines().toList()) {
                lines.add(Json.readObject(bytes(line)));
            }
            return lines;
        }

        /** Returns the path of the map that was made. */
        String map() throws IOException {
            assertThat(status()).as(text()).isEqualTo(201);
            return "api/maps/" + json().get("id");
        }

        Map<String, Object> refuses(int status, String... words) throws IOException {
            assertThat(status()).as(text()).isEqualTo(status);
            assertThat(header("Content-Type")).startsWith("application/problem+json");
            Map<String, Object> problem = Json.readObject(response.body());
            assertThat(problem).containsEntry("status", status);
            assertThat((String) problem.get("detail")).contains(words).doesNotContain("--", "wayslice-web-");
            return problem;
        }
    }
}
