package dev.wayslice.shell;

import dev.wayslice.api.PluginInfo;
import dev.wayslice.api.Query;
import dev.wayslice.api.RefusedException;
import dev.wayslice.api.service.Pathfinder;
import java.util.ArrayList;
import java.util.List;

/** Times several strategies on the same queries, and holds their costs against the best. */
final class Comparison {
    /** The plainest exact strategies, which take every map and rule. The first that is present gives the best costs. */
    private static final List<String> REFERENCES = List.of("astar", "dijkstra");

    private final Pathfinder pathfinder;
    private final Query template;
    private final Pace pace;
    private final Terminal terminal;
    private final List<Contender> contenders = new ArrayList<>();

    Comparison(Pathfinder pathfinder, Query template, Pace pace, Terminal terminal) {
        this.pathfinder = pathfinder;
        this.template = template;
        this.pace = pace;
        this.terminal = terminal;
    }

    /** Returns the question whose answer is the shortest grid route, whatever options the strategies get. */
    Query plain() {
        return Query.on(template.grid()).withRules(template.rules()).withClearance(template.clearance());
    }

    /** Prepares a strategy, or throws its refusal. */
    void enter(String strategy) {
        terminal.busy("preparing " + strategy);
        contenders.add(new Contender(pathfinder, template.withStrategy(strategy), pace));
    }

    /** Prepares every strategy that accepts, and says why the others do not. */
    void enterAll() {
        List<String> refusals = new ArrayList<>();
        for (String strategy : Plugins.names(pathfinder, PluginInfo.Kind.STRATEGY)) {
            try {
                enter(strategy);
            } catch (RefusedException refused) {
                refusals.add("Left out: " + refused.explanation().in(terminal.wording()));
            }
        }
        if (contenders.isEmpty()) {
            // The engine knows best why nothing accepts.
            enter(Query.AUTO);
        }
        refusals.forEach(terminal::tell);
    }

    List<Contender> contenders() {
        return contenders;
    }

    /**
     * Warms every strategy before it times any, so that all meet the same compiled engine.
     *
     * @param maySample whether to time only as many of the queries as the slowest strategy can afford
     * @return the queries that were timed, with their best costs
     */
    List<Trial> run(List<Trial> trials, boolean maySample) {
        List<Contender> runners = new ArrayList<>(contenders);
        Contender reference = Double.isNaN(trials.get(0).best()) ? reference() : null;
        if (reference != null && !runners.contains(reference)) {
            runners.add(reference);
        }
        int affordable = Integer.MAX_VALUE;
        double steps = 2.0 * runners.size();
        int step = 0;
        for (Contender runner : runners) {
            terminal.busy("warming " + runner.name(), step++ / steps);
            runner.warmUp(trials);
            affordable = Math.min(affordable, runner.affordableQueries());
        }
        List<Trial> timed = maySample ? Trials.sample(trials, affordable) : trials;
        if (timed.size() < trials.size()) {
            terminal.note(List.of("all strategies are timed on " + timed.size() + " of the " + trials.size()
                    + " queries, for the slowest one's sake; --queries " + trials.size() + " times them all"));
        }
        for (Contender runner : runners) {
            terminal.busy("timing " + runner.name(), step++ / steps);
            runner.measure(timed);
        }
        return reference == null ? timed : reference.asReference(timed);
    }

    /** Returns a contender whose costs are the best: one that is being timed anyway if it can be. */
    private Contender reference() {
        boolean exact =
                CostCheck.of(template).isEquality() && template.heuristic().equals(Query.AUTO);
        for (Contender contender : contenders) {
            if (exact && REFERENCES.contains(contender.name())) {
                return contender;
            }
        }
        List<String> present = new ArrayList<>(REFERENCES);
        present.retainAll(Plugins.names(pathfinder, PluginInfo.Kind.STRATEGY));
        // It is not reported, so it needs only enough of a warm-up to show how slow it is.
        Pace hasty = new Pace(pace.warmNanos() / 5, 0, pace.passNanos());
        return new Contender(pathfinder, plain().withStrategy(present.isEmpty() ? Query.AUTO : present.get(0)), hasty);
    }
}
