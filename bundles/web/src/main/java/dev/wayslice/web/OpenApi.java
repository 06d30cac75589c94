package dev.wayslice.web;

import dev.wayslice.options.Flag;
import dev.wayslice.options.Operation;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes the OpenAPI document from the routes, the table of options and the schemas of the answers. */
final class OpenApi {
    private OpenApi() {}

    static Map<String, @Nullable Object> document() throws IOException {
        Map<String, Map<String, Object>> paths = new LinkedHashMap<>();
        for (Endpoint endpoint : Endpoint.values()) {
            paths.computeIfAbsent(endpoint.path, path -> new LinkedHashMap<>())
                    .put(endpoint.method.toLowerCase(Locale.ROOT), operation(endpoint));
        }
        try (InputStream in = Objects.requireNonNull(OpenApi.class.getResourceAsStream("openapi-base.json"))) {
            Map<String, @Nullable Object> document = Json.readObject(in.readAllBytes());
            document.put("paths", paths);
            return document;
        }
    }

    private static Object operation(Endpoint endpoint) {
        Map<String, @Nullable Object> operation = Json.of(
                "operationId", endpoint.name().toLowerCase(Locale.ROOT),
                "summary", endpoint.summary,
                "parameters", parameters(endpoint),
                "responses", responses(endpoint));
        if (endpoint == Endpoint.UPLOAD) {
            operation.put("requestBody", reference("requestBodies", "Files"));
        } else if (endpoint.operation != null) {
            Map<String, @Nullable Object> properties = Json.of();
            flags(endpoint).forEach(flag -> properties.put(flag.word(), schema(flag, endpoint.repeats(flag))));
            for (String operand : endpoint.operands()) {
                properties.put(operand, listOf(reference("schemas", endpoint == Endpoint.BATCH ? "Pair" : "Point")));
            }
            Map<String, @Nullable Object> body =
                    Json.of("type", "object", "properties", properties, "additionalProperties", false);
            if (!endpoint.operands().isEmpty()) {
                body.put("required", endpoint.operands().subList(0, 1));
            }
            operation.put("requestBody", Json.of("content", Json.of(Exchange.JSON, Json.of("schema", body))));
        }
        return operation;
    }

    /** Returns the options that a request may give: none that names a file, and those for reading only with a file. */
    private static List<Flag> flags(Endpoint endpoint) {
        Set<Flag> flags = Objects.requireNonNull(endpoint.operation).flags();
        flags.removeIf(Flag::namesFile);
        flags.remove(Flag.DIGITS);
        if (endpoint.operation != Operation.LOAD) {
            flags.removeAll(Operation.SERVE.flags());
        }
        if (!endpoint.renders()) {
            flags.remove(Flag.SCALE);
        }
        return List.copyOf(flags);
    }

    private static List<Object> parameters(Endpoint endpoint) {
        List<Object> parameters = new ArrayList<>();
        if (endpoint.path.contains("{id}")) {
            parameters.add(Json.of("name", "id", "in", "path", "required", true, "schema", Json.of("type", "string")));
        }
        if (endpoint.operation != null) {
            parameters.add(reference("parameters", "progress"));
        }
        if (endpoint.renders()) {
            parameters.add(reference("parameters", "format"));
            parameters.add(reference("parameters", "trace"));
        }
        if (endpoint == Endpoint.UPLOAD) {
            parameters.add(reference("parameters", "name"));
            parameters.add(reference("parameters", "size"));
            for (Flag flag : flags(endpoint)) {
                Object text = Json.of("type", flag.takesValue() ? "string" : "boolean");
                parameters.add(Json.of(
                        "name",
                        flag.word(),
                        "in",
                        "query",
                        "description",
                        flag.help(),
                        "schema",
                        flag.isRepeatable() ? listOf(text) : text));
            }
        }
        return parameters;
    }

    private static Object responses(Endpoint endpoint) {
        Object problem = reference("responses", "Problem");
        if (endpoint.schema.isEmpty()) {
            return Json.of("204", Json.of("description", "Done."), "default", problem);
        }
        Map<String, @Nullable Object> content = Json.of(
                endpoint == Endpoint.BATCH ? "application/x-ndjson" : Exchange.JSON,
                Json.of("schema", reference("schemas", endpoint.schema)));
        if (endpoint.renders()) {
            content.put("*/*", Json.of());
        }
        Object answer = Json.of("description", "The answer.", "content", content);
        return Json.of(endpoint.creates() ? "201" : "200", answer, "default", problem);
    }

    private static Object schema(Flag flag, boolean repeats) {
        Map<String, @Nullable Object> one =
                switch (flag.kind()) {
                    case SWITCH -> Json.of("type", "boolean");
                    case WHOLE -> Json.of("type", "integer");
                    case NUMBER -> Json.of("type", "number");
                    case POINT -> reference("schemas", "Point");
                    case RECTANGLE -> reference("schemas", "Pair");
                    case LINK -> reference("schemas", "Link");
                    case LIST ->
                        Json.of("type", List.of("integer", "string", "array"), "items", Json.of("type", "string"));
                    case TEXT, FILE -> Json.of("type", List.of("string", "number"));
                };
        Map<String, @Nullable Object> schema = repeats ? Json.of("anyOf", List.of(one, listOf(one))) : one;
        schema.put("description", flag.help());
        return schema;
    }

    private static Object listOf(Object items) {
        return Json.of("type", "array", "items", items);
    }

    private static Map<String, @Nullable Object> reference(String kind, String name) {
        return Json.of("$ref", "#/components/" + kind + "/" + name);
    }
}
