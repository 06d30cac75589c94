package dev.wayslice.shell.command;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a command did. */
public record Run(int exit, String out, String err, Object value) {
    /** Returns standard output as JSON objects, and fails if it holds anything else. */
    public List<Map<String, Object>> lines() throws IOException {
        List<Map<String, Object>> objects = new ArrayList<>();
        for (String line : out.lines().toList()) {
            try (JsonParser parser = new JsonFactory().createParser(line)) {
                assertThat(parser.nextToken()).isEqualTo(JsonToken.START_OBJECT);
                objects.add(object(parser));
                assertThat(parser.nextToken()).isNull();
            }
        }
        return objects;
    }

    /** Returns the only JSON object. */
    public Map<String, Object> json() throws IOException {
        assertThat(lines()).as(err).hasSize(1);
        return lines().get(0);
    }

    public double number(String key) throws IOException {
        return ((Number) json().get(key)).doubleValue();
    }

    /** Returns one key of every line. */
    public List<Object> column(String key) throws IOException {
        return lines().stream().map(line -> line.get(key)).toList();
    }

    /** Asserts an exit with one line on standard error that holds some words, and nothing on standard output. */
    public void assertFails(int code, String... words) {
        assertThat(err).hasLineCount(1).contains(words);
        assertThat(out).isEmpty();
        assertThat(exit).isEqualTo(code);
    }

    private static Map<String, Object> object(JsonParser parser) throws IOException {
        Map<String, Object> fields = new LinkedHashMap<>();
        while (parser.nextToken() != JsonToken.END_OBJECT) {
            String key = parser.currentName();
            parser.nextToken();
            fields.put(key, value(parser));
        }
        return fields;
    }

    private static Object value(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> object(parser);
            case START_ARRAY -> {
                List<Object> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(parser));
                }
                yield items;
            }
            case VALUE_NULL -> null;
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            case VALUE_STRING -> parser.getText();
            default -> parser.getNumberValue();
        };
    }
}
