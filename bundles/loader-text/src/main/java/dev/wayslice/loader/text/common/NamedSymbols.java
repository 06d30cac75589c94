package dev.wayslice.loader.text.common;

import dev.wayslice.api.LoadOptions;
import dev.wayslice.api.RefusedException;
import dev.wayslice.text.TextLines;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The characters and values that the options give a role or a cost. A number is one symbol however it is written. */
public final class NamedSymbols {
    /** The options that it reads. */
    public static final Set<LoadOptions.Key> KEYS = Set.of(
            LoadOptions.Key.WALL_VALUES,
            LoadOptions.Key.WALL_SYMBOLS,
            LoadOptions.Key.FLOOR_SYMBOLS,
            LoadOptions.Key.START_MARKS,
            LoadOptions.Key.GOAL_MARKS,
            LoadOptions.Key.COST_TABLE);

    private final Map<String, Role> roles = new LinkedHashMap<>();
    private final Map<String, Double> costs = new LinkedHashMap<>();

    /** Refuses a symbol that is given two roles, or a cost and the role of wall. */
    public NamedSymbols(LoadOptions options) {
        for (double value : options.wallValues()) {
            name(ValueSyntax.text(value), Role.WALL);
        }
        nameAll(options.wallSymbols(), Role.WALL);
        nameAll(options.floorSymbols(), Role.FLOOR);
        nameAll(options.startMarks(), Role.START);
        nameAll(options.goalMarks(), Role.GOAL);
        for (Map.Entry<String, Double> cost : options.costTable().entrySet()) {
            String symbol = symbol(cost.getKey());
            if (roles.get(symbol) != Role.START && roles.get(symbol) != Role.GOAL) {
                name(symbol, Role.FLOOR);
            }
            costs.put(symbol, cost.getValue());
        }
    }

    private void nameAll(List<String> symbols, Role role) {
        for (String symbol : symbols) {
            name(symbol(symbol), role);
        }
    }

    /** Gives a symbol a role. */
    public void name(String symbol, Role role) {
        Role earlier = roles.put(symbol, role);
        if (earlier != null && earlier != role) {
            throw new RefusedException(TextLines.quote(symbol) + " is named as both " + earlier.words() + " and "
                    + role.words() + "; drop one.");
        }
    }

    private static String symbol(String text) {
        double value = ValueSyntax.of(text);
        return Double.isNaN(value) ? MapSymbol.withoutSelectors(text) : ValueSyntax.text(value);
    }

    /** Returns each named symbol's role, in the order given. One with a cost is floor, unless it is a mark. */
    public Map<String, Role> roles() {
        return Collections.unmodifiableMap(roles);
    }

    /** Returns the cost of entering a cell that holds a symbol. */
    public double cost(String symbol) {
        return costs.getOrDefault(symbol, 1.0);
    }

    /** Returns whether a symbol was given a cost. */
    public boolean hasCost(String symbol) {
        return costs.containsKey(symbol);
    }

    /** Returns the symbols of a role. */
    public List<String> having(Role role) {
        List<String> symbols = new ArrayList<>();
        for (Map.Entry<String, Role> named : roles.entrySet()) {
            if (named.getValue() == role) {
                symbols.add(named.getKey());
            }
        }
        return symbols;
    }
}
