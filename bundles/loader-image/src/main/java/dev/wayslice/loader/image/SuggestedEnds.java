package dev.wayslice.loader.image;

import dev.wayslice.api.Point;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ends that a picture suggests.
 *
 * @param start the start, if it is clear
 * @param goal the goal, if it is clear
 * @param candidates the marks and openings, where they do not make a pair
 * @param source where the pair came from, or ""
 * @param isGuess whether an end is only where a maze's goal usually is
 */
record SuggestedEnds(
        @Nullable Point start, @Nullable Point goal, List<Point> candidates, String source, boolean isGuess) {
    static SuggestedEnds pair(@Nullable Point start, @Nullable Point goal, String source) {
        return new SuggestedEnds(start, goal, List.of(), source, false);
    }
}
