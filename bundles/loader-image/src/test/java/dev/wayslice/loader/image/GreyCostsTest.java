package dev.wayslice.loader.image;

import static dev.wayslice.loader.image.Pictures.drawn;
import static dev.wayslice.loader.image.Pictures.encoded;
import static dev.wayslice.loader.image.Pictures.load;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wayslice.api.Grid;
import dev.wayslice.api.LoadOptions;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GreyCostsTest {
    private static final LoadOptions COSTS = LoadOptions.none().withGreysAsCosts();

    private static BufferedImage row(int type, int... greys) {
        BufferedImage image = new BufferedImage(greys.length, 1, type);
        image.getRaster().setPixels(0, 0, greys.length, 1, greys);
        return image;
    }

    private static double[] costs(Grid grid) {
        double[] costs = new double[grid.width()];
        grid.copyCosts(0, costs, 0);
        return costs;
    }

    @ParameterizedTest
    @ValueSource(strings = {"png", "tiff"})
    void greysOfEightOrSixteenBitsAreCosts(String format) throws IOException {
        assertThat(costs(load(encoded(row(BufferedImage.TYPE_BYTE_GRAY, 1, 64, 255), format), COSTS)))
                .containsExactly(1, 64, 255);
        assertThat(costs(load(encoded(row(BufferedImage.TYPE_USHORT_GRAY, 1, 300, 65_535), format), COSTS)))
                .containsExactly(1, 300, 65_535);
    }

    @Test
    void zeroAmongOtherGreysNeedsToBeExplained() throws IOException {
        BufferedImage image = row(BufferedImage.TYPE_BYTE_GRAY, 0, 7, 255);
        double wall = Double.POSITIVE_INFINITY;
        assertThatThrownBy(() -> load(image, COSTS)).hasMessageContainingAll("0, 7, 255", "withWallValues");
        assertThat(costs(load(image, COSTS.withWallValues(List.of(0.0))))).containsExactly(wall, 7, 255);
        assertThat(costs(load(image, COSTS.withWallValues(List.of(255.0))))).containsExactly(1, 7, wall);
        assertThat(costs(load(image, COSTS.withCostTable(Map.of("0", 2.5, "7", 3.0)))))
                .containsExactly(2.5, 3, 255);
        assertThat(costs(load(row(BufferedImage.TYPE_BYTE_GRAY, 0, 1), COSTS))).containsExactly(1, wall);
    }

    @Test
    void coloursAndOptionsThatDoNotApplyAreRefused() {
        assertThatThrownBy(() -> load(drawn("#S.", 1), COSTS)).hasMessageContaining("1,0 is coloured");
        assertThatThrownBy(() -> load(drawn("#..", 1), COSTS.withThreshold(9))).hasMessageContaining("withThreshold");
        assertThatThrownBy(() -> load(drawn("#..", 1), LoadOptions.none().withWallValues(List.of(0.0))))
                .hasMessageContaining("only with withGreysAsCosts");
    }
}
