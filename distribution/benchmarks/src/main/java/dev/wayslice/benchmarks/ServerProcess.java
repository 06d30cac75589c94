package dev.wayslice.benchmarks;

import dev.wayslice.api.Point;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An installation's {@code serve} command on loopback, with a plug-in folder of its own. */
final class ServerProcess implements AutoCloseable {
    private static final Pattern ID = Pattern.compile("\"id\":\"([^\"]+)\"");
    private static final Pattern COST = Pattern.compile("\"cost\":([^,]+)");
    private static final Pattern TOTAL = Pattern.compile("Total +\\d+ +(\\d+)");

    final Path home;
    final Path folder = Files.createTempDirectory("wayslice-benchmark-");
    final Path plugins = Files.createDirectory(folder.resolve("plugins"));

    private final Process process;
    private final String url;

    ServerProcess(Path home) throws IOException {
        this.home = home;
        // A lost answer must not be hidden by a second try.
        System.setProperty("sun.net.http.retryPost", "false");
        System.setProperty("http.maxConnections", "16");
        process = command("serve", "--port", "0").start();
        url = Objects.requireNonNull(process.inputReader(StandardCharsets.UTF_8).readLine(), "serve did not start");
    }

    private ProcessBuilder command(String... words) {
        ProcessBuilder builder = new ProcessBuilder(home.resolve("bin/wayslice").toString());
        builder.command().addAll(List.of(words));
        builder.environment().put("WAYSLICE_PLUGINS", plugins.toString());
        return builder.redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    /** Runs another command of the installation, and returns what it printed. */
    String run(String... words) throws IOException, InterruptedException {
        return outputOf(command(words));
    }

    private static String outputOf(ProcessBuilder command) throws IOException, InterruptedException {
        Process other = command.start();
        String out = new String(other.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (other.waitFor() != 0) {
            throw new IOException(command.command() + " failed.");
        }
        return out;
    }

    /** Makes a request on a kept-alive connection. Any status but a success throws. */
    String call(String method, String path, byte[] body) throws IOException {
        HttpURLConnection http =
                (HttpURLConnection) URI.create(url + path).toURL().openConnection();
        http.setRequestMethod(method);
        http.setReadTimeout(30_000);
        if (body.length > 0) {
            http.setDoOutput(true);
            http.getOutputStream().write(body);
        }
        try (InputStream in = http.getInputStream()) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    String post(String path, String json) throws IOException {
        return call("POST", path, json.getBytes(StandardCharsets.UTF_8));
    }

    /** Uploads a map, and returns its path. */
    String upload(Path map) throws IOException {
        return "api/maps/" + find(ID, call("POST", "api/maps?name=" + map.getFileName(), Files.readAllBytes(map)));
    }

    static String options(Point from, Point to, String strategy) {
        return "{\"from\":[" + from + "],\"to\":[" + to + "],\"strategy\":\"" + strategy + "\"}";
    }

    /** Returns a result's cost, which is infinite without a route. */
    static double cost(String result) {
        String cost = find(COST, result);
        return cost.equals("null") ? Double.POSITIVE_INFINITY : Double.parseDouble(cost);
    }

    /** Returns the megabytes of the server's heap that a full collection leaves. */
    double liveMegabytes() throws IOException, InterruptedException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        String histogram = outputOf(new ProcessBuilder(jcmd, Long.toString(process.pid()), "GC.class_histogram"));
        return Double.parseDouble(find(TOTAL, histogram)) / (1 << 20);
    }

    private static String find(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        if (!matcher.find()) {
            throw new IllegalStateException("No " + pattern + " in " + text);
        }
        return matcher.group(1);
    }

    @Override
    public void close() throws IOException {
        process.destroy();
        if (process.onExit()
                .completeOnTimeout(process, 30, TimeUnit.SECONDS)
                .join()
                .isAlive()) {
            process.destroyForcibly();
            throw new IOException("The server did not stop within 30 s of being told to.");
        }
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
