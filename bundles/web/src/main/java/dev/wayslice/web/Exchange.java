package dev.wayslice.web;

import dev.wayslice.api.Wording;
import dev.wayslice.options.FlagWording;
import dev.wayslice.options.Spelling;
import dev.wayslice.options.Units;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.jspecify.annotations.Nullable;

/** One request and its response. */
final class Exchange {
    static final String JSON = "application/json";

    /** How long the rest of a refused body is read for. */
    private static final long DISCARD_NANOS = 10_000_000_000L;

    private final HttpServletRequest request;
    private final HttpServletResponse response;
    private @Nullable Map<String, List<String>> parameters;
    private Wording wording = new FlagWording(Spelling.JSON, Units.CELLS);

    Exchange(HttpServletRequest request, HttpServletResponse response) {
        this.request = request;
        this.response = response;
    }

    HttpServletRequest request() {
        return request;
    }

    /** Returns how its messages spell options and cells. */
    Wording wording() {
        return wording;
    }

    /** Sets the wording, once the map's units are known. */
    void use(Wording wording) {
        this.wording = wording;
    }

    /** The container's own parameters would consume a body that curl or urllib has labelled as a form. */
    private Map<String, List<String>> parameters() {
        if (parameters == null) {
            parameters = new LinkedHashMap<>();
            for (String pair : Objects.toString(request.getQueryString(), "").split("&", -1)) {
                String[] halves = pair.split("=", 2);
                if (!pair.isEmpty()) {
                    parameters
                            .computeIfAbsent(decode(halves[0]), key -> new ArrayList<>())
                            .add(halves.length == 2 ? decode(halves[1]) : "true");
                }
            }
        }
        return parameters;
    }

    private static String decode(String text) {
        try {
            return URLDecoder.decode(text, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException badEscape) {
            throw new Refusal(400, "The address holds a bad escape in '" + text + "'; write a percent sign as %25.");
        }
    }

    /** Removes a parameter of the address, and returns it if it was there. */
    @Nullable
    String take(String name) {
        List<String> values = parameters().remove(name);
        if (values != null && values.size() > 1) {
            throw new Refusal(400, "The parameter " + name + " is given more than once; give one.");
        }
        return values == null ? null : values.get(0);
    }

    /** Adds the parameters that have not been taken to some options, and returns those. */
    Map<String, @Nullable Object> withParameters(Map<String, @Nullable Object> options) {
        parameters().forEach((key, values) -> {
            if (options.put(key, values.size() == 1 ? values.get(0) : values) != null) {
                throw new Refusal(400, "\"" + key + "\" is given in both the address and the body; drop one.");
            }
        });
        return options;
    }

    /** Refuses a body that says it is over a limit, before any of it is read. */
    void checkLength(int most) {
        if (request.getContentLengthLong() > most) {
            throw tooLarge(most);
        }
    }

    static Refusal tooLarge(int most) {
        return new Refusal(
                413,
                "The request is over this server's limit of " + (most >> 20)
                        + " MB; send less, or use the command line.");
    }

    /** Reads the body, up to a limit. */
    byte[] body(int most) {
        checkLength(most);
        long length = request.getContentLengthLong();
        try {
            byte[] body = request.getInputStream().readNBytes(length >= 0 ? (int) length + 1 : most + 1);
            if (body.length > most) {
                throw tooLarge(most);
            }
            return body;
        } catch (IOException broken) {
            throw new Refusal(400, "The request's body broke off; send it again.");
        }
    }

    void header(String name, String value) {
        response.setHeader(name, value);
    }

    /** Answers with a value that {@link Json} writes. */
    void sendJson(int status, Object value) throws IOException {
        send(status, JSON, (Json.write(value) + "\n").getBytes(StandardCharsets.UTF_8));
    }

    void send(int status, String mediaType, byte[] body) throws IOException {
        response.setContentLength(body.length);
        begin(status, mediaType).write(body);
    }

    void sendNothing() {
        response.setStatus(204);
    }

    /** Starts an answer of unknown length. */
    OutputStream begin(int status, String mediaType) throws IOException {
        response.setStatus(status);
        response.setContentType(mediaType.startsWith("text/") ? mediaType + ";charset=utf-8" : mediaType);
        return response.getOutputStream();
    }

    /**
     * Answers with a problem. After a part of another answer has gone out, it throws instead, so that the container breaks
     * the connection and no client takes that part for the whole.
     */
    void refuse(Refusal refusal) throws IOException {
        if (response.isCommitted()) {
            throw new IOException(refusal.getMessage(), refusal);
        }
        response.resetBuffer();
        if (refusal.status() == 429) {
            header("Retry-After", "1");
        }
        send(refusal.status(), "application/problem+json", (refusal.json() + "\n").getBytes(StandardCharsets.UTF_8));
        // A stranger is not waited for.
        if (refusal.status() != 401 && refusal.status() != 403) {
            discardBody();
        }
    }

    /**
     * Many clients read no answer until they have sent their whole body. If the connection were closed on them, they
     * would see a broken pipe in place of the refusal.
     */
    private void discardBody() {
        long began = System.nanoTime();
        try {
            response.flushBuffer();
            InputStream rest = request.getInputStream();
            byte[] buffer = new byte[1 << 16];
            int read = 0;
            while (read >= 0 && System.nanoTime() - began < DISCARD_NANOS) {
                read = rest.read(buffer);
            }
        } catch (IOException | IllegalStateException gone) {
            // The client has its answer, or has left.
        }
    }
}
