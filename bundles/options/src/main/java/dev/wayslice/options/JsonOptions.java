package dev.wayslice.options;

import dev.wayslice.api.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads options from a JSON object, such as {@code {"from": [0, 0], "moves": 4, "any-angle": false}}. */
public final class JsonOptions {
    private JsonOptions() {}

    /**
     * Returns the options in a decoded object of strings, numbers, booleans, nulls and lists. Any value may also be the
     * text that a command takes, as in a URL's parameters. Null, and false for a switch, leave an option out.
     *
     * @throws RefusedException if the operation does not accept an option, or it names a file
     */
    public static GivenOptions read(Operation operation, Map<String, ? extends @Nullable Object> object) {
        List<Value> values = new ArrayList<>();
        for (String key : object.keySet()) {
            Flag flag = accepted(operation, key);
            Object json = object.get(key);
            if (json == null) {
                continue;
            }
            if (flag.takesValue()) {
                for (Object item : items(flag, json)) {
                    values.add(value(flag, text(flag, item)));
                }
            } else if (isOn(flag, json)) {
                values.add(value(flag, ""));
            }
        }
        return new GivenOptions(operation, Spelling.JSON, values);
    }

    private static Flag accepted(Operation operation, String key) {
        Flag flag = Flag.named(key);
        if (flag == null) {
            throw new RefusedException("Unknown option \"" + key + "\"; " + listing(operation));
        }
        if (!operation.flags().contains(flag)) {
            throw new RefusedException(
                    Spelling.JSON.of(flag) + " does not apply to " + operation + "; " + listing(operation));
        }
        if (flag.namesFile()) {
            throw new RefusedException(Spelling.JSON.of(flag) + " names a file, which a request cannot do; drop it.");
        }
        return flag;
    }

    private static String listing(Operation operation) {
        StringJoiner words = new StringJoiner(", ").setEmptyValue("none");
        for (Flag flag : operation.flags()) {
            if (!flag.namesFile()) {
                words.add(flag.word());
            }
        }
        return operation + " takes " + words + ".";
    }

    private static boolean isOn(Flag flag, Object json) {
        String text = json.toString();
        if (!text.equals("true") && !text.equals("false")) {
            throw value(flag, text).wrong("true or false");
        }
        return text.equals("true");
    }

    /** Returns the several values in a repeatable option's list, unless that list is one point or rectangle. */
    private static List<?> items(Flag flag, Object json) {
        if (flag.isRepeatable() && json instanceof List<?> list) {
            boolean isOneValue = hasCoordinates(flag) && !list.isEmpty() && list.get(0) instanceof Number;
            return isOneValue ? List.of(list) : list;
        }
        return List.of(json);
    }

    private static boolean hasCoordinates(Flag flag) {
        return flag.kind() == Flag.Kind.POINT || flag.kind() == Flag.Kind.RECTANGLE || flag.kind() == Flag.Kind.LINK;
    }

    private static String text(Flag flag, @Nullable Object json) {
        if (json instanceof String || json instanceof Number) {
            return json.toString();
        }
        if (json instanceof List<?> list) {
            if (flag.kind() == Flag.Kind.LIST && allAre(String.class, list)) {
                return joined(list);
            }
            if (hasCoordinates(flag) && list.size() == 2 && allAre(Number.class, list)) {
                return joined(list);
            }
            int most = flag.kind() == Flag.Kind.LINK ? 5 : flag.kind() == Flag.Kind.RECTANGLE ? 4 : 0;
            if (list.size() >= 4 && list.size() <= most && allAre(Number.class, list)) {
                String cost = list.size() == 5 ? ":" + list.get(4) : "";
                return joined(list.subList(0, 2)) + ":" + joined(list.subList(2, 4)) + cost;
            }
        }
        throw value(flag, String.valueOf(json))
                .wrong(
                        switch (flag.kind()) {
                            case POINT -> "[x, y]";
                            case RECTANGLE -> "[x1, y1, x2, y2]";
                            case LINK -> "[x1, y1, x2, y2], and perhaps the cost";
                            case WHOLE, NUMBER -> "one number";
                            case LIST -> "a word, a number or a list of words";
                            default -> "one word or number";
                        });
    }

    private static boolean allAre(Class<?> type, List<?> list) {
        return list.stream().allMatch(type::isInstance);
    }

    private static String joined(List<?> list) {
        return String.join(",", list.stream().map(String::valueOf).toList());
    }

    private static Value value(Flag flag, String text) {
        return new Value(flag, text, Spelling.JSON);
    }
}
