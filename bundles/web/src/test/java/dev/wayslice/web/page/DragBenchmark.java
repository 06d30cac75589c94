package dev.wayslice.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wayslice.web.TestServer;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times a dragged end from the pointer's move to the painted route. It runs only when it is named: see docs/page.md. */
class DragBenchmark {
    private static final int SIDE = 1015;
    private static final int MOVES = 200;

    @Test
    void dragsTheGoalAcrossAMegapixelPicture(@TempDir Path folder) throws Exception {
        try (Browser browser = new Browser(Drivers.chromium(folder));
                TestServer server = TestServer.start()) {
            LivePage page = new LivePage(browser);
            browser.resize(1280, 800);
            browser.open(server.url());
            page.choose(enlargedExample(folder));
            page.type("to", "900,900");
            page.pointAt(900, 900).clickAndHold().perform();
            for (String pass : List.of("first", "second")) {
                List<Double> millis = ((List<?>) browser.run(SCRIPT, MOVES, SIDE))
                        .stream()
                                .map(time -> ((Number) time).doubleValue())
                                .sorted()
                                .toList();
                assertThat(millis).as("moves that gave a new route").hasSizeGreaterThan(MOVES * 9 / 10);
                System.out.printf(
                        Locale.ROOT,
                        "%s pass, %d moves: median %.1f ms, 95th percentile %.1f ms, longest %.1f ms; target 50 ms%n",
                        pass,
                        millis.size(),
                        millis.get(millis.size() / 2),
                        millis.get(millis.size() * 95 / 100),
                        millis.get(millis.size() - 1));
            }
        }
    }

    /** Moves the pointer round a circle. The task after the frame that draws the answer runs once that is painted. */
    private static final String SCRIPT = """
            const [moves, side] = arguments;
            const canvas = document.querySelector("canvas");
            const box = canvas.getBoundingClientRect();
            const radius = 0.42 * side * livePage.viewer.camera.zoom;
            const [pointerId] = livePage.viewer.gestures.pressed.keys();
            const painted = () => new Promise(done => {
              const watch = new MutationObserver(() => {
                if (!document.querySelector("[aria-busy=true]")) {
                  watch.disconnect();
                  setTimeout(done);
                }
              });
              watch.observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
            });
            return (async () => {
              const times = [];
              for (let i = 0; i < moves; i++) {
                const angle = 2 * Math.PI * i / moves;
                const clientX = box.left + box.width / 2 + radius * Math.cos(angle);
                const clientY = box.top + box.height / 2 + radius * Math.sin(angle);
                const started = performance.now();
                canvas.dispatchEvent(new PointerEvent("pointermove", { pointerId, clientX, clientY }));
                if (document.body.ariaBusy === "true") {
                  await painted();
                  if (document.querySelector("#headline").textContent === "Route found") {
                    times.push(performance.now() - started);
                  }
                }
              }
              return times;
            })();
            """;

    /** Enlarges with blur, so that the page has a picture to draw and not only cells. */
    private static Path enlargedExample(Path folder) throws IOException {
        BufferedImage large = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = large.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.drawImage(
                ImageIO.read(TestServer.PROJECT.resolve("examples/maze.png").toFile()), 0, 0, SIDE, SIDE, null);
        graphics.dispose();
        Path file = folder.resolve("maze.png");
        ImageIO.write(large, "png", file.toFile());
        return file;
    }
}
