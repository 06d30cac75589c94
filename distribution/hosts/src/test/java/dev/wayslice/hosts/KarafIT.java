package dev.wayslice.hosts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The features in a Karaf that listens on loopback at most, and knows no remote repository. */
@DisabledOnOs(OS.WINDOWS)
@Tag("slow")
class KarafIT {
    @TempDir
    Path home;

    @Test
    void theFeaturesServeAComponentAndTheConsoleAndTakeTheirSettings() throws Exception {
        install();
        try (Host karaf = new Host(home, "sh", "bin/karaf")) {
            karaf.insist("feature:repo-list", "standard-");
            karaf.type("feature:repo-add mvn:dev.wayslice/wayslice-karaf/" + Host.VERSION + "/xml/features");
            karaf.type("feature:install wayslice");
            karaf.type("bundle:install -s "
                    + Host.TARGET
                            .resolve("wayslice-hosts-" + Host.VERSION + ".jar")
                            .toUri());
            assertThat(karaf.await("Courier:")).contains("found", "by sliced");

            karaf.type("feature:install wayslice-commands");
            karaf.insist("wayslice:plugins", "jps");
            karaf.type("one = (wayslice:load small.txt)");
            karaf.type("other = (wayslice:load maze.png)");
            String inTurn = "wayslice:solve $other; wayslice:solve $one --json";
            assertThat(karaf.insist(inTurn, "\"prepare\":0.0,")).contains("\"cost\":5.0");

            karaf.type("config:property-set -p dev.wayslice.engine cacheMegabytes 0");
            boolean evicted = false;
            for (int tries = 0; tries < 100 && !evicted; tries++) {
                karaf.type(inTurn);
                evicted = !karaf.await("\"status\"").contains("\"prepare\":0.0,");
            }
            assertThat(evicted)
                    .as("with no cache, one map's index makes way for the other's")
                    .isTrue();

            karaf.type("config:meta dev.wayslice.engine");
            karaf.await("cacheMegabytes");
            karaf.type("config:property-set -p dev.wayslice.engine cacheMegabytes plenty");
            karaf.insist("log:display -l WARN", "cacheMegabytes is 'plenty'");
        }
    }

    @Test
    void theWebFeatureServesOnTheHostsOwnWhiteboard() throws Exception {
        install();
        int port;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        append("etc/custom.properties", "org.apache.felix.http.host = 127.0.0.1");
        append("etc/custom.properties", "org.osgi.service.http.port = " + port);
        String site = "http://127.0.0.1:" + port + "/wayslice";
        try (Host karaf = new Host(home, "sh", "bin/karaf")) {
            karaf.insist("feature:repo-list", "standard-");
            karaf.type("feature:repo-add mvn:dev.wayslice/wayslice-karaf/" + Host.VERSION + "/xml/features");
            karaf.type("feature:install wayslice");
            karaf.type("bundle:install -s " + whiteboard());
            karaf.type("feature:install wayslice-web");
            karaf.insist("bundle:services -p dev.wayslice.web", "/wayslice/*");
            assertThat(awaitStatus(site + "/api/plugins", 200)).contains("sliced");
            assertThat(awaitStatus(site, 200)).contains("<html");

            String form = "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.txt\"\r\n\r\n"
                    + "S...\n.##.\n...G\n\r\n--cut--\r\n";
            HttpResponse<String> made = send(HttpRequest.newBuilder(URI.create(site + "/api/maps"))
                    .header("Content-Type", "multipart/form-data; boundary=cut")
                    .POST(HttpRequest.BodyPublishers.ofString(form)));
            assertThat(made.statusCode()).as(made.body()).isEqualTo(201);
            URI solve = made.uri().resolve(made.headers().firstValue("Location").orElseThrow() + "/solve");
            assertThat(send(HttpRequest.newBuilder(solve).POST(HttpRequest.BodyPublishers.noBody()))
                            .body())
                    .contains("\"cost\":5.0");

            karaf.type("config:property-set -p dev.wayslice.web token sesame");
            awaitStatus(site + "/api/plugins", 401);
            awaitStatus(site + "/api/plugins?token=sesame", 200);
        }
    }

    /** Returns the addresses of Felix's HTTP bundles. Karaf has its own SLF4J. */
    private static String whiteboard() throws IOException {
        try (Stream<Path> jars = Files.list(Host.INSTALLATION.resolve("bundles/web"))) {
            return jars.filter(jar -> !jar.getFileName().toString().matches("(wayslice|slf4j).*"))
                    .map(jar -> jar.toUri().toString())
                    .collect(Collectors.joining(" "));
        }
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws Exception {
        return HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build()
                .send(request.timeout(Duration.ofSeconds(30)).build(), HttpResponse.BodyHandlers.ofString());
    }

    /** Asks until the answer has a status, as the servlet comes and goes with its settings, and returns the body. */
    private static String awaitStatus(String url, int status) throws Exception {
        HttpResponse<String> response = send(HttpRequest.newBuilder(URI.create(url)));
        for (int tries = 0; tries < 100 && response.statusCode() != status; tries++) {
            Thread.sleep(200);
            response = send(HttpRequest.newBuilder(URI.create(url)));
        }
        assertThat(response.statusCode()).as("%s: %s", url, response.body()).isEqualTo(status);
        return response.body();
    }

    private void install() throws IOException {
        copy(Host.TARGET.resolve("apache-karaf-minimal-" + System.getProperty("karaf.version")), home);
        copy(Host.TARGET.resolve("repository"), home.resolve("system"));
        Path features = home.resolve("etc/org.apache.karaf.features.cfg");
        Files.writeString(features, Files.readString(features).replaceAll("(?m)^\\s*ssh/.*\\R", ""));
        assertThat(Files.readString(features)).doesNotContain("ssh/");
        append("etc/custom.properties", "karaf.shutdown.port = -1");
        Files.writeString(home.resolve("etc/org.ops4j.pax.url.mvn.cfg"), """
                org.ops4j.pax.url.mvn.offline = true
                org.ops4j.pax.url.mvn.useFallbackRepositories = false
                org.ops4j.pax.url.mvn.repositories = ${karaf.home.uri}system@id=only
                org.ops4j.pax.url.mvn.defaultRepositories = ${karaf.home.uri}system@id=system
                org.ops4j.pax.url.mvn.localRepository = ${karaf.data}/repository
                """);
    }

    private void append(String file, String line) throws IOException {
        Files.writeString(home.resolve(file), "\n" + line + "\n", StandardOpenOption.APPEND);
    }

    private static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.toList()) {
                Path copy = to.resolve(from.relativize(file));
                if (!Files.exists(copy)) {
                    Files.copy(file, copy);
                }
            }
        }
    }
}
