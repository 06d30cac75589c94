package dev.wayslice.options;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Direction;
import dev.wayslice.api.Inflation;
import dev.wayslice.api.Link;
import dev.wayslice.api.Point;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.Rules;
import dev.wayslice.api.StepCost;
import dev.wayslice.api.field.FieldQuery;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Turns options into a {@link Query}. */
public final class QueryOptions {
    private QueryOptions() {}

    /** Returns the query with its ends and strategy. */
    public static Query query(GivenOptions given, LoadedMap map) {
        Query query = template(given, map);
        if (given.has(Flag.STRATEGY)) {
            query = query.withStrategy(given.one(Flag.STRATEGY).text());
        }
        if (given.has(Flag.FROM)) {
            query = query.from(map.units().point(given.one(Flag.FROM)));
        }
        if (given.has(Flag.TO)) {
            query = query.toAnyOf(map.units().points(given.all(Flag.TO)));
        }
        return query;
    }

    /** Returns the query without its ends and strategy. */
    public static Query template(GivenOptions given, LoadedMap map) {
        Units units = map.units();
        Query query = Query.on(map.grid())
                .withRules(rules(given))
                .via(units.points(given.all(Flag.VIA)))
                .withLinks(links(given, units))
                .withNearest(given.has(Flag.NEAREST))
                .withFewestTurns(given.has(Flag.FEWEST_TURNS))
                .withCentred(given.has(Flag.CENTRE))
                .withAnyAngle(given.has(Flag.ANY_ANGLE))
                .withChecked(given.has(Flag.CHECK));
        if (given.has(Flag.HEURISTIC)) {
            query = query.withHeuristic(given.one(Flag.HEURISTIC).text());
        }
        if (given.has(Flag.WEIGHT)) {
            query = query.withWeight(given.one(Flag.WEIGHT).number());
        }
        if (given.has(Flag.BUDGET)) {
            query = query.withBudget(given.one(Flag.BUDGET).whole(0, Long.MAX_VALUE));
        }
        if (given.has(Flag.TIMEOUT)) {
            // A century stands for anything longer, so that no deadline overflows.
            double seconds = Math.min(given.one(Flag.TIMEOUT).amount(), 3e9);
            query = query.withTimeout(Duration.ofNanos(Math.round(seconds * 1e9)));
        }
        if (given.has(Flag.SNAP)) {
            query = query.withSnap(units.toCells(given.one(Flag.SNAP).amount()));
        }
        if (given.has(Flag.CLEARANCE)) {
            query = query.withClearance(units.toCells(given.one(Flag.CLEARANCE).amount()));
        }
        return given.has(Flag.INFLATE) ? query.withInflation(inflation(given.one(Flag.INFLATE), units)) : query;
    }

    /** Returns the field that the options ask for, given their {@link #template}. */
    public static FieldQuery field(GivenOptions given, LoadedMap map, Query template) {
        Spelling spelling = given.spelling();
        String either = spelling.of(Flag.FROM) + " for sources or " + spelling.of(Flag.TO) + " for goals";
        if (given.has(Flag.FROM) && given.has(Flag.TO)) {
            throw new RefusedException("A field has one kind of end; give " + either + ", not both.");
        }
        List<Point> ends = map.units().points(given.all(Flag.FROM, Flag.TO));
        if (ends.isEmpty()) {
            throw new RefusedException("A field needs its ends; give " + either + ".");
        }
        FieldQuery field = given.has(Flag.TO) ? FieldQuery.to(template, ends) : FieldQuery.from(template, ends);
        return given.has(Flag.LIMIT)
                ? field.withLimit(map.units().toCells(given.one(Flag.LIMIT).amount()))
                : field;
    }

    private static List<Link> links(GivenOptions given, Units units) {
        List<Link> links = new ArrayList<>();
        for (Value link : given.all(Flag.LINK)) {
            String[] parts = link.text().split(":", -1);
            double cost = parts.length == 3 ? NumberText.parse(parts[2]) : 0;
            if (parts.length < 2 || parts.length > 3 || !(cost >= 0)) {
                throw link.wrong("X1,Y1:X2,Y2, and perhaps :COST of 0 or more");
            }
            links.add(units.link(units.point(link, parts[0]), units.point(link, parts[1]), cost));
        }
        return links;
    }

    private static Inflation inflation(Value value, Units units) {
        String[] parts = value.text().split(":", 2);
        double radius = NumberText.parse(parts[0]);
        double strength = parts.length == 2 ? NumberText.parse(parts[1]) : Inflation.DEFAULT_STRENGTH;
        if (!(radius >= 0 && strength >= 0)) {
            throw value.wrong("a radius, and perhaps :STRENGTH, both 0 or more");
        }
        return new Inflation(units.toCells(radius), strength);
    }

    private static Rules rules(GivenOptions given) {
        Rules rules = given.has(Flag.MOVES) ? moves(given.one(Flag.MOVES)) : Rules.eightMoves();
        if (given.has(Flag.CUT_CORNERS)) {
            String rule = given.one(Flag.CUT_CORNERS).choice();
            rules = rules.withCornerCutting(CornerCutting.valueOf(rule.toUpperCase(Locale.ROOT)));
        }
        if (given.has(Flag.DIAGONAL)) {
            rules = rules.withDiagonal(given.one(Flag.DIAGONAL).number());
        }
        if (given.has(Flag.STEP_COST)) {
            rules = rules.withStepCost(
                    StepCost.valueOf(given.one(Flag.STEP_COST).choice().toUpperCase(Locale.ROOT)));
        }
        return rules;
    }

    private static Rules moves(Value value) {
        if (value.text().equals("8")) {
            return Rules.eightMoves();
        }
        if (value.text().equals("4")) {
            return Rules.fourMoves();
        }
        List<Direction> moves = new ArrayList<>();
        for (String name : value.text().split(",", -1)) {
            try {
                moves.add(Direction.valueOf(name.strip().toUpperCase(Locale.ROOT)));
            } catch (IllegalArgumentException noDirection) {
                throw value.wrong("8, 4, or a list out of N,NE,E,SE,S,SW,W,NW");
            }
        }
        return Rules.eightMoves().withMoves(moves);
    }

    /** Returns the side of a coverage tool in cells, and adds a note to the list if it had to be rounded. */
    public static int toolCells(GivenOptions given, Units units, List<String> notes) {
        if (!given.has(Flag.TOOL)) {
            return 1;
        }
        Value width = given.one(Flag.TOOL);
        if (!units.isMetres()) {
            return width.atLeast(1);
        }
        if (width.number() <= 0) {
            throw width.wrong("a width above 0");
        }
        double exact = units.toCells(width.number());
        int cells = (int) Math.max(1, Math.rint(exact));
        if (cells != exact) {
            notes.add("the tool was rounded to " + units.write(cells) + units.suffix() + ", a whole number of cells");
        }
        return cells;
    }

    /** Returns whether a refusal of one query in a batch cannot be due to its ends, and so would repeat on every other. */
    public static boolean hasUsableEnds(Query query) {
        Point start = query.start().orElseThrow();
        Point goal = query.goals().get(0);
        return query.clearance() == 0
                && !query.grid().isWall(start.x(), start.y())
                && !query.grid().isWall(goal.x(), goal.y());
    }
}
