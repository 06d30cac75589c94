package dev.wayslice.render.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.api.Drawing;
import dev.wayslice.api.Grid;
import dev.wayslice.api.Point;
import dev.wayslice.api.Preparation;
import dev.wayslice.api.Result;
import dev.wayslice.api.Slices;
import dev.wayslice.api.Status;
import dev.wayslice.api.Timing;
import dev.wayslice.api.WorldFrame;
import dev.wayslice.testkit.Results;
import dev.wayslice.testkit.TextMaps;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.WheelInput.ScrollOrigin;

/** Uses the page in a real browser. A map this small is fitted at 80 pixels a cell, with cell 2,1 in the middle. */
class PageTest {
    private static final int CELL = 80;
    private static final int WHITE = 0xFFFFFF;
    private static final int SPRING_GREEN = 0x00FF7F;
    private static final Grid MAP = TextMaps.grid("""
            .....
            S#..G
            .....
            """);
    private static final Result RESULT = Results.found("0,1 0,0 4,0 4,1")
            .trace(Results.alongRow(2, 5))
            .expanded(5)
            .build();

    @TempDir
    static Path folder;

    private static Browser browser;

    /** Starts the one browser here, as a failed assumption before all the tests would not count them as skipped. */
    @BeforeEach
    void start() {
        if (browser == null) {
            browser = new Browser(folder);
        }
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    @AfterEach
    void nothingFailedOrWasFetched() {
        if (browser == null) {
            return;
        }
        assertThat(browser.complaints()).isEmpty();
        assertThat(browser.run("return performance.getEntriesByType('resource').length"))
                .isEqualTo(0L);
    }

    @Test
    void namesTheCellUnderThePointerAndTurnsClicksIntoOptions() throws IOException {
        browser.open(Drawing.of(MAP));

        assertThat(browser.hover(-CELL, 0)).isEqualTo("1,1 · wall");
        assertThat(browser.hover(3 * CELL, 0)).isEqualTo("X,Y");
        assertThat(browser.hover(-2 * CELL, CELL)).isEqualTo("0,2");
        browser.actions().click().moveByOffset(4 * CELL, -2 * CELL).click().perform();
        assertThat(browser.find("#picked").getText()).isEqualTo("--from 0,2 --to 4,0");
        assertThat(browser.find("#play").isDisplayed()).isFalse();
    }

    @Test
    void givesMetresInATurnedFrame() throws IOException {
        WorldFrame frame = WorldFrame.of(1, 10, 20, Math.PI / 2, 2);
        browser.open(Drawing.of(Grid.builder(2, 2).frame(frame).build()));

        assertThat(browser.hover(CELL / 2, CELL / 2)).isEqualTo("1,1 · 9.5,21.5 m");
    }

    @Test
    void pansByDragging() throws IOException {
        browser.open(Drawing.of(MAP));
        browser.hover(0, 0);
        browser.actions().clickAndHold().moveByOffset(CELL, 0).release().perform();

        assertThat(browser.hover(0, 0)).isEqualTo("1,1 · wall");
        assertThat(browser.colour(0, 0, 0)).isZero();
        assertThat(browser.find("#picked").getText()).isEmpty();
        browser.find("#fit").click();
        assertThat(browser.colour(0, 0, 0)).isEqualTo(WHITE);
    }

    @Test
    void zoomsAboutThePointer() throws IOException {
        browser.open(Drawing.of(MAP));
        browser.actions()
                .scrollFromOrigin(ScrollOrigin.fromElement(browser.find("canvas"), -CELL, 0), 0, -600)
                .perform();

        assertThat(browser.hover(-CELL, 0)).startsWith("1,1");
        assertThat(browser.hover(CELL, 0)).isEqualTo("2,1");
        assertThat(browser.colour(0, -CELL / 4, 0)).isZero();
    }

    @Test
    void zoomsALargeMapDownToOneCell() throws IOException {
        browser.open(Drawing.of(Grid.builder(9001, 7001).block(4500, 3500).build()));
        for (int i = 0; i < 10; i++) {
            browser.find("#zoom-in").click();
        }

        assertThat(browser.hover(0, 0)).isEqualTo("4500,3500 · wall");
        assertThat(browser.colour(0, 0, 0)).isZero();
        assertThat(browser.colour(0, 80, 0)).isEqualTo(WHITE);
    }

    @Test
    void scrubsAndPlaysThroughTheSearchAndThenTheRoute() throws IOException {
        browser.open(Drawing.of(MAP, RESULT));
        WebElement scrub = browser.find("#scrub");
        assertThat(browser.find("#figures").getText()).containsSubsequence("found", "cost", "6", "turns", "2");
        assertThat(browser.colour(0, 0, 20 - CELL)).isEqualTo(SPRING_GREEN);

        scrub.click();
        assertThat(browser.colour(0, -CELL, CELL)).isNotEqualTo(WHITE);
        assertThat(browser.colour(0, 2 * CELL, CELL)).isEqualTo(WHITE);
        assertThat(browser.colour(0, 0, 20 - CELL)).isEqualTo(WHITE);
        assertThat(browser.find("#progress").getText()).isEqualTo("4 of 5 expanded");

        scrub.sendKeys(Keys.HOME);
        assertThat(browser.colour(0, -CELL, CELL)).isEqualTo(WHITE);

        browser.find("#play").click();
        browser.run("""
                return new Promise(done => setInterval(() => arguments[0].value > 0 && done(), 20));
                """, scrub);
        browser.find("#play").click();
        assertThat(browser.find("#play").getText()).isEqualTo("Play");
        assertThat(browser.colour(0, -2 * CELL, CELL)).isNotEqualTo(WHITE);
    }

    @Test
    void playsTheAreaThatAToolSweeps() throws IOException {
        browser.open(Drawing.of(
                MAP, Results.found("2,1 3,1").details(Map.of("tool", 2)).build()));

        assertThat(browser.colour(0, 2 * CELL, CELL)).isNotEqualTo(WHITE);
        assertThat(browser.colour(0, 2 * CELL, -CELL)).isEqualTo(WHITE);
        browser.find("#scrub").sendKeys(Keys.HOME);
        assertThat(browser.colour(0, 2 * CELL, CELL)).isEqualTo(WHITE);
    }

    @Test
    void showsCorners() throws IOException {
        Grid corners = TextMaps.grid("..#../...../.....");
        browser.open(Drawing.of(
                MAP, Slices.of(new int[] {0, 1, 2}, new int[] {0, 1, 2}, TextMaps.grid(".../.#./..."), corners)));

        assertThat(browser.hover(0, -CELL)).isEqualTo("2,0 · corner");
        assertThat(browser.colour(0, 0, -CELL)).isEqualTo(0xFF4D00);
    }

    @Test
    void comparesStrategiesSideBySideWithAChart() throws IOException {
        Result stuck = Result.builder(Status.LIMIT_REACHED, "slow", new Point(0, 1), new Point(4, 1))
                .build();
        browser.open(Drawing.comparing(MAP, List.of(timing(RESULT, 5), timing(stuck, 2500))));

        assertThat(browser.find("#chart").getText()).containsSubsequence("test", "5 µs", "slow", "2.5 ms", "500×");
        List<WebElement> bars = browser.findAll(".bar");
        assertThat(bars.get(0).getRect().width)
                .isPositive()
                .isLessThan(bars.get(1).getRect().width);
        assertThat(browser.colour(0, 0, 20 - CELL)).isEqualTo(SPRING_GREEN);
        assertThat(browser.colour(1, 0, 20 - CELL)).isEqualTo(WHITE);
    }

    @Test
    void userTextStaysText() throws IOException {
        String text = "</title></script><!--\"'><img src=x onerror=\"window.ran=1\"><script>window.ran=1</script>&lt;é";
        Result result = Result.builder(Status.NO_PATH, text, new Point(0, 1), new Point(4, 1))
                .notes(List.of(text))
                .details(Map.of(text, text))
                .build();

        for (Drawing drawing : List.of(Drawing.of(MAP, result), Drawing.comparing(MAP, List.of(timing(result, 1))))) {
            browser.open(drawing.withTitle(text));

            assertThat(browser.run("return [document.title, window.ran ?? 0, document.images.length]"))
                    .isEqualTo(List.of(text, 0L, 0L));
            assertThat(browser.findAll("h1, #notes li, dd, figcaption b"))
                    .filteredOn(element -> element.getText().equals(text))
                    .hasSizeGreaterThanOrEqualTo(3);
            assertThat(browser.hover(0, 0)).isEqualTo("2,1");
        }
    }

    private static Timing timing(Result result, double micros) {
        return Timing.of(result, Preparation.of(result.strategy(), 1, 1000), micros);
    }
}
