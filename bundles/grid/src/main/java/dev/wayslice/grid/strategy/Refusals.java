package dev.wayslice.grid.strategy;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Rules;
import java.util.Optional;

/** The reasons that several strategies have for refusing a map or rules. Each is empty where it does not apply. */
public final class Refusals {
    private Refusals() {}

    public static Optional<String> ofTerrain(Grid grid) {
        return grid.isUniform()
                ? Optional.empty()
                : Optional.of("it needs uniform ground, and this map has terrain costs");
    }

    /** Refuses any set of moves but the four straight ones and all eight. */
    public static Optional<String> ofOddMoves(Rules rules) {
        return rules.isFourMoves() || rules.isEightMoves() ? Optional.empty() : Optional.of("it needs --moves 4 or 8");
    }

    /** Refuses as {@link #ofOddMoves} does, and also diagonal steps that cut corners. */
    public static Optional<String> ofOddMovesOrCutting(Rules rules) {
        return rules.isEightMoves() && rules.cornerCutting() != CornerCutting.NEVER
                ? Optional.of("it needs --cut-corners never")
                : ofOddMoves(rules);
    }
}
