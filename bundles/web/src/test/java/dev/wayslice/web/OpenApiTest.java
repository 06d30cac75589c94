package dev.wayslice.web;

import static dev.wayslice.web.Client.RING;
import static dev.wayslice.web.Client.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.web.Client.Reply;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Calls what the served document describes, and holds each answer against it. */
class OpenApiTest {
    private static final Map<String, String> BODIES = Map.of(
            "upload", RING,
            "batch", "{'queries':[[0,0,3,0],[1,1,0,0]]}",
            "solve", "{'via':[[3,0],[1,0]],'best-order':true}",
            "field", "{'from':[0,0],'at':[[3,0],[1,1]]}",
            "matrix", "{'points':[[0,0],[3,0]]}");

    private static TestServer server;
    private static Client client;
    private static Map<String, Object> document;

    @BeforeAll
    static void start() throws Exception {
        server = TestServer.start();
        client = new Client(server);
        document = client.get("api/openapi.json").json();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    /** Follows keys, and every reference on the way. */
    @SuppressWarnings("unchecked")
    private static Map<String, Object> at(Object from, String... keys) {
        Map<String, Object> node = (Map<String, Object>) from;
        if (node.get("$ref") instanceof String reference) {
            node = at(document, reference.substring(2).split("/", -1));
        }
        if (keys.length == 0) {
            return node;
        }
        assertThat(node).containsKey(keys[0]);
        return at(node.get(keys[0]), Arrays.copyOfRange(keys, 1, keys.length));
    }

    @Test
    void everyRouteAnswersAsItIsDescribed() throws Exception {
        int called = 0;
        for (String path : at(document, "paths").keySet()) {
            for (String method : at(document, "paths", path).keySet()) {
                Map<String, Object> operation = at(document, "paths", path, method);
                String body =
                        BODIES.getOrDefault(operation.get("operationId"), "").replace('\'', '"');
                Reply reply = client.send(
                        method.toUpperCase(Locale.ROOT), onNewMap(path), HttpRequest.BodyPublishers.ofString(body));
                check(at(operation, "responses", Integer.toString(reply.status())), reply);
                ((List<?>) operation.get("parameters"))
                        .forEach(one -> assertThat(at(one)).containsKey("in"));
                called++;
            }
        }
        assertThat(called).isEqualTo(Endpoint.values().length);
        check(at(document, "paths", "/api/maps", "post", "responses", "default"), client.post("api/maps", ""));
    }

    @ParameterizedTest
    @ValueSource(strings = {"field", "solve"})
    void onlyAFieldIsSaidToTakeSeveralStarts(String route) {
        Map<String, Object> body = at(document, "paths", "/api/maps/{id}/" + route, "post", "requestBody", "content");
        Map<String, Object> from = at(body, Exchange.JSON, "schema", "properties", "from");

        assertThat(fits(List.of(List.of(0, 0), List.of(3, 0)), from)).isEqualTo(route.equals("field"));
    }

    private static String onNewMap(String path) throws Exception {
        return path.substring(1).replace("{id}", client.upload(RING).substring("api/maps/".length()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"load", "draw", "show", "solve", "batch", "field", "matrix", "cover", "slice"})
    void aRouteKnowsEachOptionThatItsBodyIsSaidToTake(String route) throws Exception {
        String path = "/api/maps/{id}/" + route;
        Map<String, Object> nulls = Json.of();
        at(document, "paths", path, "post", "requestBody", "content", Exchange.JSON, "schema", "properties")
                .keySet()
                .forEach(key -> nulls.put(key, null));
        nulls.putAll(Json.readObject(bytes(BODIES.getOrDefault(route, "").replace('\'', '"'))));

        Reply reply = client.post(onNewMap(path), Json.write(nulls));

        assertThat(nulls).containsKey("world");
        assertThat(reply.status()).as(reply.text()).isLessThan(300);
    }

    private static void check(Map<String, Object> response, Reply reply) throws IOException {
        if (!response.containsKey("content")) {
            assertThat(reply.text()).isEmpty();
            return;
        }
        Map<String, Object> schema = at(response, "content", reply.header("Content-Type"), "schema");
        assertThat(reply.text()).isNotBlank();
        for (String line : reply.text().lines().toList()) {
            Object value = Json.readObject(bytes("{\"value\":" + line + "}")).get("value");
            assertThat(fits(value, schema)).as("%s fits %s", line, schema).isTrue();
        }
    }

    private static boolean fits(Object value, Map<String, Object> schema) {
        if (schema.get("anyOf") instanceof List<?> choices) {
            return choices.stream().anyMatch(choice -> fits(value, at(choice)));
        }
        List<?> types = schema.get("type") instanceof List<?> several ? several : List.of(schema.get("type"));
        if (value instanceof Map<?, ?> object) {
            Map<String, Object> properties = at(schema.getOrDefault("properties", Map.of()));
            return types.contains("object")
                    && object.keySet().containsAll((List<?>) schema.getOrDefault("required", List.of()))
                    && properties.keySet().stream()
                            .filter(object::containsKey)
                            .allMatch(key -> fits(object.get(key), at(properties, key)));
        }
        if (value instanceof List<?> items) {
            return types.contains("array") && items.stream().allMatch(item -> fits(item, at(schema, "items")));
        }
        if (value instanceof Number) {
            return types.contains("number") || (types.contains("integer") && !(value instanceof Double));
        }
        return types.contains(value == null ? "null" : value instanceof Boolean ? "boolean" : "string");
    }
}
