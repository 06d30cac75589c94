package dev.wayslice.grid.strategy;

import dev.wayslice.api.CornerCutting;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Message;
import dev.wayslice.api.Option;
import dev.wayslice.api.Rules;
import java.util.Optional;

/** The reasons that several strategies have for refusing a map or rules. Each is empty where it does not apply. */
public final class Refusals {
    private Refusals() {}

    public static Optional<Message> ofTerrain(Grid grid) {
        return grid.isUniform()
                ? Optional.empty()
                : Optional.of(Message.of("it needs uniform ground, and this map has terrain costs"));
    }

    /** Refuses any set of moves but the four straight ones and all eight. */
    public static Optional<Message> ofOddMoves(Rules rules) {
        return rules.isFourMoves() || rules.isEightMoves()
                ? Optional.empty()
                : Optional.of(
                        Message.of("it needs ", Option.MOVES.with("4 or 8", "the four straight moves or all eight")));
    }

    /** Refuses as {@link #ofOddMoves} does, and also diagonal steps that cut corners. */
    public static Optional<Message> ofOddMovesOrCutting(Rules rules) {
        return rules.isEightMoves() && rules.cornerCutting() != CornerCutting.NEVER
                ? Optional.of(Message.of("it needs ", Option.CORNER_CUTTING.with("never", "CornerCutting.NEVER")))
                : ofOddMoves(rules);
    }
}
